// Drawing on the board's canvas, in units of one square.

import { css } from "./dom.js";
import { icons, isPainting, picture } from "./files.js";

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("board"));
export const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
export const TURN = 2 * Math.PI;
/** A canvas does not work out for itself which way its text runs. */
const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff]/u;

const style = getComputedStyle(document.documentElement);
/** @type {Map<string, string>} */
const colors = new Map();
/** @type {Map<string, Path2D>} */
const outlines = new Map();

/** One of the theme's colours. @param {string} name @returns {string} */
export function color(name) {
  if (!colors.has(name)) colors.set(name, style.getPropertyValue(`--${name}`).trim());
  return colors.get(name) ?? "";
}

/** @param {string} name @param {number} opacity @returns {string} */
export function faded(name, opacity) {
  return (
    color(name).slice(0, 7) +
    Math.round(255 * Math.min(Math.max(opacity, 0), 1))
      .toString(16)
      .padStart(2, "0")
  );
}

/** @param {() => void} outline @param {string | CanvasGradient | undefined} fill @param {string} [stroke] @param {number} width */
export function shape(outline, fill, stroke, width = 0.04) {
  pen.beginPath();
  outline();
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (stroke) {
    Object.assign(pen, { strokeStyle: stroke, lineWidth: width }).stroke();
  }
}

/** @param {Point} at @param {number} radius @param {string | undefined} fill @param {string} [stroke] @param {number} [width] */
export function disc([x, y], radius, fill, stroke, width) {
  shape(() => pen.arc(x, y, Math.max(radius, 0), 0, TURN), fill, stroke, width);
}

/** @param {Point} at @param {number} side @param {string | undefined} fill @param {string} [stroke] @param {number} [width] */
export function tile([x, y], side, fill, stroke, width) {
  shape(() => pen.roundRect(x - side / 2, y - side / 2, side, side, Math.min(side * 0.14, 0.12)), fill, stroke, width);
}

/** @param {string} text @param {number} size @returns {number} How wide `words` would draw it. */
export function widthOf(text, size) {
  pen.font = `700 32px ${style.fontFamily}`;
  return (pen.measureText(text).width * size) / 32;
}

/** @param {string} text @param {Point} at @param {number} size @param {string} ink @param {string} [rim] */
export function words(text, [x, y], size, ink, rim) {
  pen.save();
  // Browsers round the size of a typeface, so it is set large and scaled down.
  pen.transform(size / 32, 0, 0, size / 32, x, y);
  Object.assign(pen, {
    font: `700 32px ${style.fontFamily}`,
    direction: RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr",
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: ink,
  });
  if (rim) Object.assign(pen, { strokeStyle: rim, lineWidth: 8, lineJoin: "round" }).strokeText(text, 0, 2);
  pen.fillText(text, 0, 2);
  pen.restore();
}

/** @param {string} name @param {Point} at @param {number} size @param {string} ink */
export function paintIcon(name, [x, y], size, ink) {
  const outline = outlines.get(name) ?? new Path2D(icons[name]);
  outlines.set(name, outline);
  pen.save();
  pen.transform(size / 24, 0, 0, size / 24, x - size / 2, y - size / 2);
  pen.fillStyle = ink;
  pen.fill(outline);
  pen.restore();
}

/**
 * Its art, or else its icon, or else the first letter of its name. A painting covers all that `frame` outlines.
 * @param {Look | undefined} look @param {string} name @param {Point} at @param {number} size @param {string} ink
 * @param {{size: number, outline: () => void}} [frame]
 */
export function paintLook(look, name, at, size, ink, frame) {
  const image = look?.art && picture(look.art).image;
  if (image) {
    const covers = frame && isPainting(look.art ?? "");
    const scale = covers
      ? frame.size / Math.min(image.width, image.height)
      : (size * 1.4) / Math.max(image.width, image.height);
    pen.save();
    if (covers) {
      shape(frame.outline, undefined);
      pen.clip();
    }
    const [width, height] = [image.width * scale, image.height * scale];
    pen.drawImage(image, at[0] - width / 2, at[1] - height / 2, width, height);
    pen.restore();
  } else if (look?.icon && icons[look.icon]) {
    paintIcon(look.icon, at, size, ink);
  } else {
    words([...name][0] ?? "", at, size * 0.85, ink);
  }
}

/** @param {Look | undefined} look @param {string} usual The name of a colour. @returns {string} */
export function inkOf(look, usual) {
  return css(look?.color) ?? color(usual);
}
