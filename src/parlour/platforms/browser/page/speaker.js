// Sound, through Web Audio. A file that cannot be fetched or decoded is simply not heard.

const RATE = 24_000; // Samples a second. The soft timbres need no more, and the music takes half the memory.
const SMOOTHING = 0.02; // seconds over which a change of volume is spread, so that it does not click

export class Speaker {
  #audio = window.AudioContext ? new AudioContext({ sampleRate: RATE }) : null;
  /** @type {Map<string, AudioBuffer | null>} A file that has been asked for is null until it is ready. */
  #buffers = new Map();
  /** @type {Set<AudioBufferSourceNode>} */
  #effects = new Set();
  /** @type {Map<string, {source: AudioBufferSourceNode, volume: GainNode}>} */
  #loops = new Map();

  /**
   * @param {string} folder
   * @param {string[]} files
   */
  constructor(folder, files) {
    this.folder = folder;
    this.files = files;
    // A browser allows sound only after a gesture, and a phone may take it away again.
    for (const gesture of ["pointerup", "touchend", "keydown"]) {
      addEventListener(gesture, () => this.#audio?.resume(), { capture: true });
    }
  }

  loadEffects() {
    for (const file of this.files) if (file.endsWith(".wav")) this.#buffer(file);
  }

  /** @type {(effect: string, gain: number, pan: number) => number} */
  play(effect, gain, pan) {
    const buffer = this.#buffer(`${this.folder}/sounds/${effect}.wav`);
    if (!buffer || this.#audio?.state !== "running") return 0;
    const source = new AudioBufferSourceNode(this.#audio, { buffer });
    // As two channels, a sound in the middle is not made quieter by the panning.
    const volume = new GainNode(this.#audio, { gain, channelCount: 2, channelCountMode: "explicit" });
    source.connect(volume).connect(new StereoPannerNode(this.#audio, { pan })).connect(this.#audio.destination);
    source.onended = () => this.#effects.delete(source);
    this.#effects.add(source);
    source.start();
    return buffer.duration;
  }

  /** @param {string} json The loops' names. */
  startLoops(json) {
    if (this.#audio?.state !== "running") return false;
    /** @type {string[]} */
    const names = JSON.parse(json);
    const buffers = names.map((name) => this.#buffer(`${this.folder}/music/${name}.ogg`));
    if (!buffers.every(Boolean)) return false;
    const together = this.#audio.currentTime + 0.05;
    for (const [index, name] of names.entries()) {
      const source = new AudioBufferSourceNode(this.#audio, { buffer: buffers[index], loop: true });
      const volume = new GainNode(this.#audio, { gain: 0 });
      source.connect(volume).connect(this.#audio.destination);
      source.start(together);
      this.#loops.set(name, { source, volume });
    }
    return true;
  }

  /** @type {(name: string, gain: number) => void} */
  setLoopGain(name, gain) {
    this.#loops.get(name)?.volume.gain.setTargetAtTime(gain, this.#audio?.currentTime ?? 0, SMOOTHING);
  }

  stopLoops() {
    for (const { source } of this.#loops.values()) source.stop();
    this.#loops.clear();
  }

  stopEffects() {
    for (const source of this.#effects) source.stop();
  }

  /** The decoded file, if it is ready. The first call starts to fetch it.
   * @param {string} file */
  #buffer(file) {
    if (!this.#buffers.has(file)) {
      this.#buffers.set(file, null);
      fetch(file)
        .then(async (response) => this.#audio?.decodeAudioData(await response.arrayBuffer()))
        .then((buffer) => this.#buffers.set(file, buffer ?? null), console.warn);
    }
    return this.#buffers.get(file);
  }
}
