// What the player has asked of the browser: a language, a size of text, and a zoom.

const USUAL_FONT = 16; // pixels
const HOME = new URL(".", location.href).pathname; // Sites under other paths share the storage.

/** Storage may be refused, and then nothing is remembered.
 * @type {(name: string, value?: string) => string | null} */
function remembered(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`parlour:${HOME}:${name}`, value);
    return localStorage.getItem(`parlour:${HOME}:${name}`);
  } catch {
    return null;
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
    const [density, zoom] = (remembered("zoom") ?? "").split(" ").map(Number);
    if (density === this.#density && zoom) this.#zoom = zoom;
  }

  /** No browser tells its zoom. But a zoom changes the density while the page keeps its real width, and a
   * move to another display does not. So the zoom is followed from its changes. */
  get zoom() {
    const [width, density] = [innerWidth * devicePixelRatio, devicePixelRatio];
    if (density !== this.#density) {
      const rounding = density + this.#density;
      if (Math.abs(width - this.#width) <= rounding) this.#zoom *= density / this.#density;
      remembered("zoom", `${density} ${this.#zoom}`);
    }
    [this.#width, this.#density] = [width, density];
    return this.#zoom;
  }

  /** A language's compiled messages. English has none, and neither has a site that is out of reach.
   * @param {string} language */
  async fetchCatalogue(language) {
    const file = `${this.site.media}/languages/${language}.mo`;
    if (!(file in this.site.hashes)) return;
    const whole = (/** @type {RequestCache} */ cache) => fetch(file, { cache, integrity: this.site.hashes[file] });
    return whole("default").catch(() => whole("reload")).then((answer) => answer.arrayBuffer(), () => undefined);
  }

  /** Tells screen readers and the next visit which language is in use, and has its catalogue kept. Where a
   * page may have no service worker, it plays just as well, but only with a network.
   * @param {string} language */
  speak(language) {
    remembered("language", (document.documentElement.lang = language));
    navigator.serviceWorker?.register(`service-worker.js?language=${language}`).catch(console.warn);
  }
}
