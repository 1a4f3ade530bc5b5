// Draws the little of SVG that our pictures use. The browser's own way is too late for a frame.

/** @typedef {Record<string, string>} Attributes */

/** @type {Attributes} */
const DEFAULTS = { fill: "black", stroke: "none", "stroke-linecap": "butt", "stroke-linejoin": "miter" };

/** The outline of each shape, from its numeric attributes and its other ones.
 * @type {Record<string, (path: Path2D, number: Record<string, number>, text: Attributes) => void>} */
const SHAPES = {
  path: (path, _, { d }) => path.addPath(new Path2D(d)),
  polyline: (path, _, { points }) => path.addPath(new Path2D(`M${points}`)),
  polygon: (path, _, { points }) => path.addPath(new Path2D(`M${points}Z`)),
  rect: (path, { x = 0, y = 0, width, height, rx = 0 }) => path.roundRect(x, y, width, height, rx),
  circle: (path, { cx = 0, cy = 0, r }) => path.arc(cx, cy, r, 0, 2 * Math.PI),
  ellipse: (path, { cx = 0, cy = 0, rx, ry }) => path.ellipse(cx, cy, rx, ry, 0, 0, 2 * Math.PI),
};

/**
 * Draws a document, enlarged by `across` and `down`, with its corner at a place.
 * @type {(context: CanvasRenderingContext2D, svg: string, across: number, down: number, x: number, y: number)
 *   => void}
 */
export function drawSvg(context, svg, across, down, x, y) {
  context.setTransform(across, 0, 0, down, x, y);
  context.miterLimit = 4;
  draw(context, new DOMParser().parseFromString(svg, "image/svg+xml").documentElement, DEFAULTS);
}

/** @type {(context: CanvasRenderingContext2D, element: any, inherited: Attributes) => void} */
function draw(context, element, inherited) {
  const own = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const style = { ...inherited, ...own };
  context.save();
  for (const { matrix } of element.transform?.baseVal ?? []) {
    context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  }
  if (element.localName in SHAPES) {
    const path = new Path2D();
    const numbers = Object.fromEntries(Object.entries(own).map(([name, value]) => [name, Number(value)]));
    SHAPES[element.localName](path, numbers, own);
    if (style.fill !== "none") {
      context.globalAlpha = Number(style["fill-opacity"] ?? 1) * Number(style.opacity ?? 1);
      context.fillStyle = style.fill.startsWith("url") ? gradient(context, element, style.fill) : style.fill;
      context.fill(path, /** @type {CanvasFillRule} */ (style["fill-rule"] ?? "nonzero"));
    }
    if (style.stroke !== "none") {
      context.globalAlpha = Number(style["stroke-opacity"] ?? 1) * Number(style.opacity ?? 1);
      context.strokeStyle = style.stroke;
      context.lineWidth = Number(style["stroke-width"] ?? 1);
      Object.assign(context, { lineCap: style["stroke-linecap"], lineJoin: style["stroke-linejoin"] });
      context.setLineDash(style["stroke-dasharray"]?.split(/[ ,]+/).map(Number) ?? []);
      context.stroke(path);
    }
  }
  for (const child of element.children) draw(context, child, style);
  context.restore();
}

/** The radial gradient that a fill such as `url(#lamp)` names. Its stops are written `#rrggbb`.
 * @type {(context: CanvasRenderingContext2D, element: any, fill: string) => CanvasGradient} */
function gradient(context, element, fill) {
  const source = element.ownerDocument.querySelector(fill.slice("url(".length, -1));
  const [x, y, radius] = ["cx", "cy", "r"].map((name) => Number(source.getAttribute(name)));
  const result = context.createRadialGradient(x, y, 0, x, y, radius);
  for (const stop of source.children) {
    const alpha = Math.round(255 * (stop.getAttribute("stop-opacity") ?? 1)).toString(16).padStart(2, "0");
    result.addColorStop(Number(stop.getAttribute("offset")), stop.getAttribute("stop-color") + alpha);
  }
  return result;
}
