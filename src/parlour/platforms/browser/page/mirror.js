// Keeps a real element over each control, as `mirror.py` describes them, for screen readers and for typing.

/**
 * @typedef {{key: string, tag: string, attributes: Record<string, string>, style: string, text: string,
 *   selection: [number, number] | null, children: Description[]}} Description
 */

const KEPT_ANNOUNCEMENTS = 5;

export class Mirror {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  #focus = "";
  #changing = false; // While Python is changing the elements, their events are not news to it.

  /**
   * @param {HTMLElement} stage
   * @param {HTMLElement} announcements
   * @param {import("./main.js").Tell} tell
   */
  constructor(stage, announcements, tell) {
    this.stage = stage;
    this.announcements = announcements;
    /** @type {(type: string, then: (element: any) => void) => void} */
    const on = (type, then) => stage.addEventListener(type, (event) => this.#changing || then(event.target));

    // The click that follows a pointer's release has been acted on. Any other comes from a screen reader.
    let released = false;
    on("pointerup", () => {
      released = true;
      setTimeout(() => (released = false));
    });
    on("click", ({ id }) => released || tell("activate", id));
    on("focusin", ({ id }) => tell("focus", id));
    on("input", ({ value, selectionEnd }) => tell("rewrite", value, value.slice(0, selectionEnd)));
  }

  /** An element lasts for as long as its key does, so that a screen reader keeps its place.
   * @param {string} json */
  show(json) {
    const { elements, focus } = JSON.parse(json);
    const old = this.#elements;
    this.#elements = new Map();
    this.#changing = true;
    this.#fill(this.stage, elements, old);
    if (focus !== this.#focus || !this.stage.contains(document.activeElement)) {
      (this.#elements.get(focus) ?? this.stage).focus({ preventScroll: true });
    }
    this.#focus = focus;
    this.#changing = false;
  }

  /** @param {string} text */
  announce(text) {
    this.announcements.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (this.announcements.children.length > KEPT_ANNOUNCEMENTS) this.announcements.firstChild?.remove();
  }

  /** @type {(parent: Element, descriptions: Description[], old: Map<string, HTMLElement>) => void} */
  #fill(parent, descriptions, old) {
    const wanted = descriptions.map((description) => this.#element(description, old));
    const present = () => [...parent.children].filter((child) => child.localName !== "canvas");
    for (const child of present()) if (!wanted.includes(/** @type {HTMLElement} */ (child))) child.remove();
    for (const [index, element] of wanted.entries()) {
      if (present()[index] !== element) parent.insertBefore(element, present()[index] ?? null);
    }
  }

  /** @type {(description: Description, old: Map<string, HTMLElement>) => HTMLElement} */
  #element({ key, tag, attributes, style, text, selection, children }, old) {
    const element = old.get(key) ?? Object.assign(document.createElement(tag), { id: key });
    this.#elements.set(key, element);
    element.style.cssText = style;
    for (const [name, value] of Object.entries(attributes)) {
      if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
    if (element instanceof HTMLInputElement) {
      if (element.value !== text) element.value = text;
      if (selection) element.setSelectionRange(...selection);
    } else if (children.length) this.#fill(element, children, old);
    else if (element.textContent !== text) element.textContent = text;
    return element;
  }
}
