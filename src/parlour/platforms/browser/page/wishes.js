// What the player has asked of the browser: a language, a size of text, and a zoom.

const USUAL_FONT = 16; // pixels
const PATIENCE = 30_000; // milliseconds for a catalogue to come
const PREFIX = `parlour:${new URL(".", location.href).pathname}:`; // Other sites may share the storage.
// The start replaces `fetch` with one that makes any failure fatal. The game can do without a catalogue.
const unwatchedFetch = fetch.bind(window);

/** Storage may be refused, and then nothing is remembered.
 * @type {(use: (storage: Storage) => string | null | void) => string} */
function withStorage(use) {
  try {
    return use(localStorage) ?? "";
  } catch {
    return "";
  }
}

export class Wishes {
  #width = innerWidth * devicePixelRatio; // of the page, in the display's pixels
  #density = devicePixelRatio;
  #zoom = 1;

  /** @param {import("./main.js").Site} site */
  constructor(site) {
    this.site = site;
    this.languages = navigator.languages.map((tag) => tag.split("-")[0]).join(" ");
    this.textScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT;
    // The loading page has chosen the language that was last in use, or else the browser's.
    this.firstLanguage = document.documentElement.lang;
    this.firstCatalogue = this.fetchCatalogue(this.firstLanguage);
    // A zoom below 1 is not taken up again. The first visit may have been zoomed in, and then it is an error.
    const [density, zoom] = withStorage((storage) => storage.getItem(`${PREFIX}zoom`)).split(" ").map(Number);
    if (density === this.#density && zoom > 1) this.#zoom = zoom;
  }

  /** Returns the zoom, which no browser tells. But a zoom changes the density while the page keeps its real
   * width, and a move to another display does not. So the zoom is followed from its changes. */
  followZoom() {
    const [width, density] = [innerWidth * devicePixelRatio, devicePixelRatio];
    if (density !== this.#density) {
      const rounding = density + this.#density;
      if (Math.abs(width - this.#width) <= rounding) this.#zoom *= density / this.#density;
      withStorage((storage) => storage.setItem(`${PREFIX}zoom`, `${density} ${this.#zoom}`));
    }
    [this.#width, this.#density] = [width, density];
    return this.#zoom;
  }

  /** A language's compiled messages. English has none, and neither has a site that is out of reach.
   * @param {string} language */
  async fetchCatalogue(language) {
    const file = `${this.site.media}/languages/${language}.mo`;
    if (!(file in this.site.hashes)) return;
    const checks = { integrity: this.site.hashes[file], signal: AbortSignal.timeout(PATIENCE) };
    const whole = (/** @type {RequestCache} */ cache) => unwatchedFetch(file, { cache, ...checks });
    const answer = whole("default").catch(() => whole("reload"));
    return answer.then((file) => file.arrayBuffer()).catch(() => undefined);
  }

  /** Tells screen readers, the next visit and the service worker which language is in use. Where a page may
   * have no service worker, it plays just as well, but only with a network.
   * @param {string} language */
  keepLanguage(language) {
    document.documentElement.lang = language;
    withStorage((storage) => storage.setItem(`${PREFIX}language`, language));
    navigator.serviceWorker?.register(`service-worker.js?language=${language}`).catch(console.warn);
  }
}
