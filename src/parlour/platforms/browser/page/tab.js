// The tab around the picture: its title, address and history, full screen, the clipboard, and files.

const DROPPED = "/tmp/dropped"; // where Python finds the player's file
const LARGEST_FILE = 2 ** 27; // Only this much is handed over. Python refuses far less as too large.

export class Tab {
  // The history has an entry for each screen over the launcher, so that Back can close one.
  #depth = history.state?.depth ?? 0;
  #wanted = { depth: 0, address: location.href };
  #travelling = false; // True from asking for an earlier entry until arriving there.
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  #wakeLock;

  /**
   * @param {any} files Python's file system.
   * @param {import("./main.js").Tell} tell
   */
  constructor(files, tell) {
    this.files = files;
    this.tell = tell;
    addEventListener("popstate", (event) => this.#arrive(event.state));
    document.addEventListener("fullscreenchange", () => this.#reportFullscreen());
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
  }

  /** @type {(title: string, depth: number, address: string) => void} */
  show(title, depth, address) {
    document.title = title;
    if (depth === this.#wanted.depth && address === this.#wanted.address && history.state) return;
    this.#wanted = { depth, address };
    this.#updateHistory();
  }

  /** @param {boolean} wanted */
  setFullscreen(wanted) {
    const change = async () => (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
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

  /** @type {(path: string, name: string) => void} */
  download(path, name) {
    const href = URL.createObjectURL(new Blob([this.files.readFile(path)], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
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

  /** The browser has moved to another entry. One that we did not make is a link that the player followed.
   * @param {{depth: number} | null} state */
  #arrive(state) {
    const [from, asked, address] = [this.#depth, this.#travelling, location.href];
    this.#depth = state?.depth ?? from + Number(address !== this.#wanted.address);
    this.#travelling = true; // The history is left alone until Python has caught up.
    if (!state && location.hash) this.tell("pasted", address);
    if (state && !asked) for (let step = this.#depth; step < from; step++) this.tell("back");
    this.#travelling = false;
    this.#updateHistory();
  }

  #updateHistory() {
    const { depth, address } = this.#wanted;
    if (this.#travelling) return;
    history.replaceState({ depth: this.#depth }, "", address);
    while (this.#depth < depth) history.pushState({ depth: ++this.#depth }, "", address);
    this.#travelling = this.#depth > depth;
    if (this.#travelling) history.go(depth - this.#depth);
  }
}
