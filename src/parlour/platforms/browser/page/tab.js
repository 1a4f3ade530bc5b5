// The tab around the picture: its history, full screen, installing, the clipboard, and files.

const DROPPED = "/tmp/dropped"; // where Python finds the player's file
const LARGEST_FILE = 2 ** 29; // Only this much is handed over. No file that Python accepts is as large.

/** The browser's offer to install the site. It may come while Python is loading, and can be taken up once.
 * @type {any} */
let installOffer = null;
addEventListener("beforeinstallprompt", (offer) => (installOffer = offer));

/** Has the site's latest version kept, and says whether a reload would now start one that is new. */
async function fetchNewVersion() {
  const { version } = await (await fetch("files.json", { cache: "no-store" })).json();
  const running = document.querySelector("meta[name=version]")?.getAttribute("content");
  // A host may go on sending the old page for a while, so a tab reloads only once for each version.
  if (version === running || version === sessionStorage.getItem("parlour-upgrade")) return false;
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  const coming = registration?.installing ?? registration?.waiting;
  while (coming && coming.state !== "activated") {
    if (coming.state === "redundant") return false;
    await new Promise((changed) => (coming.onstatechange = changed));
  }
  sessionStorage.setItem("parlour-upgrade", version);
  return true;
}

export class Tab {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  #wakeLock;
  refusedToPersist = false;

  /**
   * @param {any} files Python's file system.
   * @param {import("./main.js").Tell} tell
   */
  constructor(files, tell) {
    this.files = files;
    this.tell = tell;
    addEventListener("popstate", ({ state }) => tell("arrived", location.href, state ?? undefined));
    document.addEventListener("fullscreenchange", () => this.#reportFullscreen());
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
    addEventListener("appinstalled", () => this.askToPersist()); // The answer may now be another.
  }

  get installable() {
    return installOffer !== null;
  }

  install() {
    installOffer?.prompt();
    installOffer = null;
  }

  /** Over plain http there is nobody to ask, which counts as a refusal. */
  async askToPersist() {
    this.refusedToPersist = !(await navigator.storage?.persist?.().catch(() => false));
  }

  /** @param {string} link the part after the `#` */
  async upgrade(link) {
    if (!(await fetchNewVersion().catch(() => false))) return;
    history.replaceState(history.state, "", `#${link}`);
    location.reload();
  }

  /** @param {boolean} wanted */
  setFullscreen(wanted) {
    const page = document.documentElement;
    const change = async () => (wanted ? page.requestFullscreen() : document.exitFullscreen());
    change().catch(() => this.#reportFullscreen());
  }

  /** @param {boolean} wanted */
  keepAwake(wanted) {
    this.#wakeLock?.then((lock) => lock?.release());
    this.#wakeLock = wanted ? navigator.wakeLock?.request().catch(() => {}) : undefined;
  }

  /** This old way works on plain http too, and says at once whether it did.
   * @param {string} text */
  copy(text) {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const holder = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    document.body.append(holder);
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    queueMicrotask(() => focused?.focus({ preventScroll: true })); // once Python has returned
    return copied;
  }

  /** @param {string} text */
  share(text) {
    navigator.share?.({ text }).catch(() => {}); // It fails whenever the player closes the sheet.
    return "share" in navigator;
  }

  readClipboard() {
    (async () => navigator.clipboard.readText())().then(
      (text) => this.tell("clipboard_read", text),
      () => this.tell("clipboard_refused"),
    );
  }

  chooseFile() {
    const chooser = Object.assign(document.createElement("input"), { type: "file" });
    chooser.onchange = () => chooser.files?.[0] && this.#open(chooser.files[0]);
    chooser.click();
    this.chooser = chooser; // Safari forgets a chooser that nothing refers to.
  }

  /** A phone gets its sheet for sharing where it can, since in a chat's own browser a download goes nowhere.
   * @type {(path: string, name: string) => Promise<"shared" | "declined" | "download">} */
  async handOver(path, name) {
    const type = "application/octet-stream"; // With none, a phone may add ".txt" to the name.
    const files = [new File([this.files.readFile(path)], name, { type })];
    if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files })) {
      const refusal = await navigator.share({ files }).catch((error) => error);
      if (!refusal) return "shared";
      if (refusal.name === "AbortError") return "declined"; // Otherwise it will not share this kind of file.
    }
    const href = URL.createObjectURL(files[0]);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return "download";
  }

  #reportFullscreen() {
    this.tell("set_fullscreen", Boolean(document.fullscreenElement));
  }

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  #receive(event, data) {
    const [file, text] = [data?.files[0], data?.getData("text") ?? ""];
    // A field takes text by itself, except that it would lose the breaks between lines.
    if (event.target instanceof HTMLInputElement && !file && !text.trim().includes("\n")) return;
    event.preventDefault();
    if (file) this.#open(file);
    else this.tell("pasted", text);
  }

  /** @param {File} file */
  #open(file) {
    const handOver = (/** @type {ArrayBuffer} */ contents) => {
      this.files.writeFile(DROPPED, new Uint8Array(contents));
      this.tell("dropped", DROPPED, file.name);
    };
    file.slice(0, LARGEST_FILE).arrayBuffer().then(handOver, () => this.tell("unreadable", file.name));
  }
}
