// Makes the pictures that `painter.py` describes, each on a canvas of its own, and paints frames of them.
import { drawSvg } from "./svg.js";

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {[number, number, number, number]} Rect */
/** @typedef {[image: number, place: Rect, shown: Rect, alpha: number]} Sprite */

/**
 * Each weight becomes a family of its own, under the name of its file.
 * @param {string} folder
 * @param {string[]} files
 */
export function loadFonts(folder, files) {
  const load = async (/** @type {string} */ file) => {
    const family = `Parlour-${file.slice(folder.length + 1, -".ttf".length)}`;
    document.fonts.add(await new FontFace(family, await (await fetch(file)).arrayBuffer()).load());
  };
  return Promise.all(files.filter((file) => file.endsWith(".ttf")).map(load));
}

/** @type {(canvas: HTMLCanvasElement, options?: CanvasRenderingContext2DSettings) => Context} */
const contextOf = (canvas, options) => /** @type {Context} */ (canvas.getContext("2d", options));

/** @type {(one: Rect, other: Rect) => boolean} */
const meet = ([x, y, width, height], [left, top, across, down]) =>
  x < left + across && left < x + width && y < top + down && top < y + height;

export class Painter {
  /** @type {Map<number, HTMLCanvasElement>} */
  #images = new Map();
  #ruler = contextOf(document.createElement("canvas"));
  #screen;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./main.js").Tell} tell
   */
  constructor(canvas, tell) {
    this.#screen = contextOf(canvas, { alpha: false });
    canvas.addEventListener("contextrestored", () => tell("pictures_lost"));
  }

  /** @type {(text: string, font: string) => number} */
  measure(text, font) {
    this.#ruler.font = font;
    return this.#ruler.measureText(text).width;
  }

  /** Gives the canvas exactly one pixel for each of the display's.
   * @type {(width: number, height: number, density: number) => void} */
  resize(width, height, density) {
    const { style } = Object.assign(this.#screen.canvas, { width, height });
    Object.assign(style, { width: `${width / density}px`, height: `${height / density}px` });
  }

  /** Makes the new images, repaints the patches of the screen that have changed, and drops the old images.
   * @param {string} json */
  paint(json) {
    const { made, sprites, patches, dropped } = JSON.parse(json);
    for (const [image, width, height, steps] of made) {
      const context = contextOf(Object.assign(document.createElement("canvas"), { width, height }));
      for (const [step, ...values] of steps) this.#steps[step](context, ...values);
      this.#images.set(image, context.canvas);
    }
    for (const patch of /** @type {Rect[]} */ (patches)) {
      this.#screen.save();
      this.#screen.beginPath();
      this.#screen.rect(...patch);
      this.#screen.clip();
      const inside = sprites.filter((/** @type {Sprite} */ [, , shown]) => meet(shown, patch));
      this.#steps.sprites(this.#screen, inside);
      this.#screen.restore();
    }
    for (const image of dropped) this.#drop(image);
  }

  forget() {
    for (const image of this.#images.keys()) this.#drop(image);
  }

  /** @param {number} image */
  #drop(image) {
    this.#image(image).width = 0; // Safari frees a canvas's memory late, unless it is emptied.
    this.#images.delete(image);
  }

  #image = (/** @type {number} */ image) => /** @type {HTMLCanvasElement} */ (this.#images.get(image));

  /** The steps from which every picture is made.
   * @type {Record<string, (context: Context, ...values: any[]) => void>} */
  #steps = {
    svg: drawSvg,
    text(context, text, font, colour, baseline) {
      Object.assign(context, { font, fillStyle: colour });
      context.fillText(text, 0, baseline);
    },
    rounded(context, /** @type {Rect} */ rect, radius, colour, line) {
      Object.assign(context, { fillStyle: colour, strokeStyle: colour, lineWidth: line });
      context.beginPath();
      context.roundRect(...rect, radius);
      if (line) context.stroke();
      else context.fill();
    },
    fade(context, top, bottom) {
      const { width, height } = context.canvas;
      context.fillStyle = context.createLinearGradient(0, 0, 0, height);
      context.fillStyle.addColorStop(0, top);
      context.fillStyle.addColorStop(1, bottom);
      context.fillRect(0, 0, width, height);
    },
    set: (context, properties) => Object.assign(context, properties),
    turn(context, radians) {
      context.translate(context.canvas.width / 2, context.canvas.height / 2);
      context.rotate(radians);
    },
    sprites: (context, /** @type {Sprite[]} */ sprites) => {
      for (const [image, [x, y, width, height], shown, alpha] of sprites) {
        const source = this.#image(image);
        const [across, down] = [source.width / width, source.height / height];
        const [left, top] = [(shown[0] - x) * across, (shown[1] - y) * down];
        context.globalAlpha = alpha / 255;
        context.drawImage(source, left, top, shown[2] * across, shown[3] * down, ...shown);
      }
      context.globalAlpha = 1;
    },
  };
}
