// Reports the keyboard, the pointer and the gamepads. `devices.py` decides what they mean.

const WHEEL_NOTCHES = [1 / 100, 1 / 3, 5]; // for one pixel, one line and one page of the wheel's movement

/** A text field gets its keys, its touches and its menu from the browser.
 * @param {Event} event */
const inField = (event) => event.target instanceof HTMLInputElement;

/** The keys of Android's own keyboard, such as Done, have a name but no position.
 * @param {KeyboardEvent} event */
const codeOf = (event) => event.code || event.key;

/**
 * Python acts on each input inside the event's own handler, since only there may it copy text, open a
 * chooser or raise a phone's keyboard.
 * @param {HTMLElement} stage
 * @param {import("./main.js").Tell} tell
 */
export function listen(stage, tell) {
  addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === 229) return; // An input method is using the key.
    const flags = /** @type {const} */ (["ctrlKey", "altKey", "metaKey", "shiftKey"]);
    const modifiers = flags.filter((flag) => event[flag]).join(" ");
    if (tell("key_down", codeOf(event), event.key, modifiers, event.repeat)) event.preventDefault();
  });
  addEventListener("keyup", (event) => tell("key_up", codeOf(event)));
  addEventListener("blur", () => tell("set_focused", false));
  addEventListener("focus", () => tell("set_focused", true));
  /** @type {any} */ (navigator).keyboard?.getLayoutMap?.().then(
    (/** @type {Map<string, string>} */ keys) => keys.forEach((key, code) => tell("learn_key", code, key)),
    () => {}, // A page inside another may not ask. It learns each key when that is pressed.
  );

  /** @type {(method: string) => (event: PointerEvent) => void} */
  const report = (method) => (event) => {
    if (event.button > 0) return; // another button of the mouse
    const { left, top } = stage.getBoundingClientRect();
    const touch = event.pointerType !== "mouse";
    tell(method, event.clientX - left, event.clientY - top, touch, touch ? event.pointerId : 0);
  };
  stage.addEventListener("pointerdown", report("pointer_down"));
  addEventListener("pointermove", report("pointer_moved"));
  addEventListener("pointerup", report("pointer_up"));
  addEventListener("pointercancel", report("pointer_cancelled"));
  document.documentElement.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") tell("pointer_left");
  });

  // Left to itself, the browser would move the focus, select, zoom, or open a menu.
  for (const type of ["mousedown", "touchstart", "contextmenu"]) {
    stage.addEventListener(type, (event) => inField(event) || event.preventDefault(), { passive: false });
  }
  const turnWheel = (/** @type {WheelEvent} */ event) => {
    if (event.ctrlKey || event.metaKey) return; // That is the browser's zoom.
    event.preventDefault();
    tell("wheel", -event.deltaY * WHEEL_NOTCHES[event.deltaMode]);
  };
  stage.addEventListener("wheel", turnWheel, { passive: false });
}

/** The buttons and axes of each gamepad by its number, as JSON. With no gamepad it is empty. */
export function readGamepads() {
  const pads = standardGamepads();
  const states = pads.map((pad) => [pad.index, [pad.buttons.map((button) => button.value), pad.axes]]);
  return pads.length ? JSON.stringify(Object.fromEntries(states)) : "";
}

/** Only with the standard mapping is it known which button is which, and where the axes rest. */
function standardGamepads() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.mapping === "standard" ? [pad] : []));
  } catch {
    return []; // The host's policy may forbid gamepads, and over plain http a browser may have none.
  }
}
