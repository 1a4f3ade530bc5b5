// Loads Python, joins it to the page, and gives it frames. `app.py` is the other half.
import { listen, readGamepads } from "./input.js";
import { Mirror } from "./mirror.js";
import { Painter, loadFonts } from "./painter.js";
import { Tab } from "./tab.js";
import { Wishes } from "./wishes.js";

/**
 * What the build knows of the site: its three folders, its room server, and each file's size and hash.
 * @typedef {{runtime: string, game: string, media: string, server: string | null,
 *   sizes: Record<string, number>, hashes: Record<string, string>}} Site
 */
/**
 * Calls the method of that name on Python's `BrowserApp`. Only plain values cross, so no proxy can leak.
 * @typedef {(method: string, ...values: (string | number | boolean)[]) => any} Tell
 */

const STILL_FRAME = 40; // milliseconds between two frames while nothing moves
const PATIENCE = 60_000; // milliseconds without progress, after which a start has failed
const NEEDED_TO_START = /\.(wasm|ttf)$/;
const PROGRAM = "/program"; // the folder of our package and its libraries, in Python's file system

/** @type {(id: string) => any} */
const element = (id) => document.getElementById(id);

/**
 * @param {Site} site
 * @param {(error: unknown) => void} showCrash
 */
export async function start(site, showCrash) {
  const wishes = new Wishes(site);
  const pyodide = await withProgress(site, () => loadPython(site));
  /** @type {any} */
  let app = null;
  let wake = () => {};

  /** @type {Tell} */
  const tell = (method, ...values) => {
    if (method !== "frame") wake();
    try {
      return app?.[method](...values);
    } catch (error) {
      const crashed = app;
      app = null;
      showCrash(error);
      crashed.rescue();
    }
  };

  const stage = element("stage");
  const page = {
    painter: new Painter(element("picture"), tell),
    mirror: new Mirror(stage, element("announcements"), tell),
    tab: new Tab(pyodide.FS, tell),
    wishes,
    files: Object.keys(site.sizes),
  };
  pyodide.pyimport("gc").disable(); // The start makes little garbage. `finish_opening` enables it again.
  app = await pyodide.pyimport("parlour.platforms.browser.start").start(page, site.server ?? "");
  Object.assign(window, { parlour: { pyodide, app } }); // for the console, and for tests
  listen(stage, tell);
  const link = location.hash && location.href; // The first frame clears it from the address.
  wake = runFrames(stage, wishes, tell);
  if (link) tell("pasted", link);
  element("cover").hidden = app !== null;
  performance.mark("first-picture");
  tell("finish_opening");
}

/** @param {Site} site */
async function loadPython(site) {
  const indexURL = new URL(`${site.runtime}/`, location.href).href;
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  // The program brings its own libraries, so Pyodide's list of packages is an empty one.
  const lockFileContents = JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} });
  const program = fetch(`${site.game}/program.bin.wasm`).then((answer) => answer.arrayBuffer());
  const stdLibURL = `${indexURL}library.zip.wasm`;
  const fsInit = async (/** @type {any} */ files) => unpack(new Uint8Array(await program), files);
  const [pyodide] = await Promise.all([
    loadPyodide({ indexURL, stdLibURL, lockFileContents, fsInit, env: { PYTHONPATH: PROGRAM } }),
    loadFonts(site.media, Object.keys(site.sizes)),
    program,
  ]);
  return pyodide;
}

/** Writes out the files of an archive, as `archives.py` made it.
 * @type {(archive: Uint8Array, files: any) => void} */
function unpack(archive, files) {
  let start = archive.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, start)))) {
    files.mkdirTree(`${PROGRAM}/${name}`.replace(/\/[^/]*$/, ""));
    files.writeFile(`${PROGRAM}/${name}`, archive.subarray(start, (start += size)));
  }
  if (start !== archive.length) throw new Error("The program has come short.");
}

/**
 * Moves the progress bar while `load` runs. Pyodide neither reports its downloads, nor gives up when one
 * fails or the browser refuses its WebAssembly. So the two functions that it calls are watched meanwhile.
 * @template T
 * @param {Site} site
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
function withProgress(site, load) {
  const bar = element("progress");
  const [plainFetch, instantiate] = [window.fetch, WebAssembly.instantiateStreaming];
  const needed = Object.entries(site.sizes).filter(([name]) => NEEDED_TO_START.test(name));
  bar.max = needed.reduce((sum, [, size]) => sum + size, 0);
  const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });
  let deadline = 0;
  return new Promise((resolve, reject) => {
    const advance = (/** @type {number} */ bytes) => {
      bar.value += bytes;
      element("share").textContent = percent.format(bar.position);
      clearTimeout(deadline);
      deadline = setTimeout(() => reject(new Error("Loading has stalled.")), PATIENCE);
    };
    const follow = async (/** @type {Response} */ response) => {
      if (!response.ok || !response.body) throw new Error(`${response.url}: status ${response.status}`);
      await response.body.pipeTo(new WritableStream({ write: (chunk) => advance(chunk.length) }));
    };
    window.fetch = (...request) => {
      const answer = plainFetch(...request);
      answer.then((response) => follow(response.clone())).catch(reject);
      return answer;
    };
    WebAssembly.instantiateStreaming = (...values) => {
      const answer = instantiate(...values);
      answer.catch(reject);
      return answer;
    };
    advance(0);
    load().then(resolve, reject);
  }).finally(() => {
    window.fetch = plainFetch;
    WebAssembly.instantiateStreaming = instantiate;
  });
}

/**
 * Gives Python a frame now, and from then on: with the display while anything moves, and less often while
 * nothing does. Returns the way to ask for a frame soon.
 * @param {HTMLElement} stage
 * @param {Wishes} wishes
 * @param {Tell} tell
 */
function runFrames(stage, wishes, tell) {
  let [request, timer] = [0, 0];
  /** @type {Worker | undefined} */
  let metronome;
  const wake = () => void (request ||= requestAnimationFrame(frame));
  const step = (/** @type {number} */ time) => {
    const view = [stage.clientWidth, stage.clientHeight, devicePixelRatio, wishes.followZoom()];
    return tell("frame", time / 1000, ...view, readGamepads());
  };

  function frame(/** @type {number} */ time) {
    request = 0;
    clearTimeout(timer);
    if (step(time) || readGamepads()) wake(); // A gamepad sends no events, and has to be asked.
    else timer = setTimeout(wake, STILL_FRAME);
  }

  function followVisibility() {
    tell("set_hidden", document.hidden);
    metronome?.terminate();
    metronome = document.hidden ? new Worker(new URL("metronome.js", import.meta.url)) : undefined;
    metronome?.addEventListener("message", () => step(performance.now()));
  }

  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("pagehide", () => tell("save"));
  frame(performance.now());
  if (document.hidden) followVisibility();
  return wake;
}
