// Floors, walls and terrain, and the light and the dusk that lie over them.

import { color, disc, faded, inkOf, paintIcon, paintLook, pen, shape, words } from "./brush.js";
import { css } from "./dom.js";
import { forgetPictures, picture } from "./files.js";
import { around, centre, OUTWARD, squareOf, trace } from "./geometry.js";

/** Each stone has a shade, and perhaps a crack, that follow from where it is. @param {Square} square @returns {number} */
function grain([x, y]) {
  return Math.imul(Math.imul(x, 73_856_093) ^ Math.imul(y, 19_349_663), 2_654_435_761) >>> 16;
}

/** @param {(sketch: CanvasRenderingContext2D, next: () => number) => void} draw @returns {CanvasPattern} Two squares a side. */
function pattern(draw) {
  const sheet = Object.assign(document.createElement("canvas"), { width: 192, height: 192 });
  let seed = 7;
  const next = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  draw(/** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d")), next);
  const made = /** @type {CanvasPattern} */ (pen.createPattern(sheet, "repeat"));
  made.setTransform(new DOMMatrix().scale(1 / 96));
  return made;
}

const SPECKLES = pattern((sketch, next) => {
  for (let speck = 0; speck < 1500; speck += 1) {
    sketch.fillStyle = faded(next() < 0.55 ? "backdrop" : "text", next() * 0.09);
    sketch.fillRect(next() * 192, next() * 192, 1 + next() * 5, 1 + next() * 3);
  }
});

const MASONRY = pattern((sketch, next) => {
  for (let row = 0; row < 8; row += 1) {
    for (let left = row % 2 ? -24 : 0; left < 192; left += 48) {
      sketch.fillStyle = faded("backdrop", 0.05 + next() * 0.2);
      sketch.fillRect(left, row * 24, 48, 24);
      sketch.fillStyle = faded("backdrop", 0.5);
      sketch.fillRect(left, row * 24, 48, 2);
      sketch.fillRect(left, row * 24, 2, 24);
    }
  }
});

/** @typedef {{at: Square, ground: Ground}} Known */

/** @param {Grid} grid @param {Square[]} squares @param {string | CanvasPattern} fill @param {number} inset */
export function tint(grid, squares, fill, inset = 0) {
  pen.beginPath();
  for (const square of squares) trace(pen, grid, square, inset);
  pen.fillStyle = fill;
  pen.fill();
}

/** @param {Known[]} known @param {(ground: Ground) => unknown} isWanted @returns {Square[]} */
function where(known, isWanted) {
  return known.filter(({ ground }) => isWanted(ground)).map(({ at }) => at);
}

/** The last picture of each piece of the backdrop stays until the next has come. @type {Map<string, string>} */
const pieces = new Map();

/** @param {State} state @param {Known[]} known */
function paintBackdrop({ view, backdrop }, known) {
  tint(
    view.grid,
    where(known, (ground) => ground.pictured && !ground.wall),
    color("floor"),
  );
  pen.save();
  tint(
    view.grid,
    where(known, (ground) => ground.pictured),
    "transparent",
  );
  pen.clip();
  for (const [key, { picture: name, extent }] of Object.entries(backdrop)) {
    const [[left, top], [right, bottom]] = extent;
    const old = pieces.get(`${view.title} ${key}`);
    if (picture(name).image && old !== name) {
      pieces.set(`${view.title} ${key}`, name);
      forgetPictures((kept) => kept === `usual ${old}`);
    }
    const image = picture(name).image ?? (old && picture(old).image);
    // They overlap by a hair, so that no seam shows.
    if (image) pen.drawImage(image, left - 0.01, top - 0.01, right - left + 0.02, bottom - top + 0.02);
  }
  pen.restore();
}

/** A wall shows only as a rim on the floor beside it. @param {View} view @param {Known[]} walls */
function paintWalls(view, walls) {
  /** @param {number} reach @param {Square} at */
  const rim = (reach, at) => {
    for (const [x, y] of around(at).filter((beside) => view.ground[`${beside}`] && !view.ground[`${beside}`].wall)) {
      const [left, top] = [Math.max(x - reach, at[0]), Math.max(y - reach, at[1])];
      pen.rect(left, top, Math.min(x + 1 + reach, at[0] + 1) - left, Math.min(y + 1 + reach, at[1] + 1) - top);
    }
  };
  for (const ink of new Set(walls.map(({ ground }) => inkOf(ground.look, "wall")))) {
    const alike = where(walls, (ground) => inkOf(ground.look, "wall") === ink);
    shape(() => alike.map((at) => (view.grid === "squares" ? rim(0.5, at) : trace(pen, view.grid, at, 0.02))), ink);
    Object.assign(pen, { fillStyle: MASONRY }).fill();
  }
  if (view.grid === "squares") shape(() => walls.map(({ at }) => rim(0.05, at)), color("backdrop"));
}

/** @param {View} view @param {Known} known */
function paintDetail(view, { at, ground }) {
  const [x, y] = centre(view.grid, at);
  const seed = grain(at);
  if (ground.link) {
    paintIcon("stairs", [x, y], 0.6, color("parchment"));
  } else if (ground.look?.icon || ground.look?.art) {
    const frame = { size: 1, outline: () => trace(pen, view.grid, at) };
    paintLook(ground.look, "", [x, y], ground.blocks ? 0.72 : 0.44, color(ground.blocks ? "muted" : "glint"), frame);
  } else if (seed % 7 === 3 && !ground.pictured) {
    const [left, top] = [x - 0.35 + (seed % 5) * 0.08, y - 0.3 + (seed % 3) * 0.12];
    const crack = [
      [0, 0],
      [0.2, 0.13],
      [0.26, 0.36],
    ];
    shape(() => crack.map(([dx, dy]) => pen.lineTo(left + dx, top + dy)), undefined, color("grout"), 0.02);
  }
}

/** @param {View} view @param {Known[]} floors */
function paintFloors(view, floors) {
  const plain = floors.filter(({ ground }) => !ground.pictured);
  tint(
    view.grid,
    where(plain, () => true),
    color("grout"),
  );
  for (const { at, ground } of floors) {
    const own = css(ground.look?.color);
    pen.globalAlpha = ground.pictured ? 0.5 : 1 - (grain(at) % 8) * 0.03;
    if (own || !ground.pictured) tint(view.grid, [at], own ?? color("floor"), ground.pictured ? 0 : 0.02);
  }
  pen.globalAlpha = 1;
  tint(
    view.grid,
    where(plain, () => true),
    SPECKLES,
  );
  const shaded = plain.filter(({ at: [x, y] }) => view.grid === "squares" && view.ground[`${x},${y - 1}`]?.wall);
  shape(() => shaded.map(({ at }) => pen.rect(at[0], at[1], 1, 0.14)), color("shadow"));
  for (const floor of floors) paintDetail(view, floor);
}

/** @param {View} view @param {Known[]} floors @param {(token: Token) => Point} placeOf */
function paintLight(view, floors, placeOf) {
  tint(
    view.grid,
    where(floors, (ground) => ground.dark),
    color("gloom"),
  );
  tint(
    view.grid,
    where(floors, (ground) => !ground.in_sight),
    color("dusk"),
  );
  pen.save();
  tint(
    view.grid,
    where(floors, (ground) => ground.in_sight && !ground.dark),
    "transparent",
  );
  pen.clip();
  for (const token of Object.values(view.things)) {
    if (!token.standing || !(token.light || (token.creature && token.side === "heroes"))) continue;
    const [x, y] = placeOf(token);
    const reach = token.light ? Math.min(token.light, 6) + 0.8 : 3.2;
    const glow = pen.createRadialGradient(x, y, 0, x, y, reach);
    glow.addColorStop(0, faded("torch", token.light ? 0.26 : 0.07));
    glow.addColorStop(1, faded("torch", 0));
    shape(() => pen.rect(x - reach, y - reach, 2 * reach, 2 * reach), glow);
  }
  pen.restore();
}

/** @param {State} state @param {[Point, Point]} visible @param {(token: Token) => Point} placeOf */
export function paintGround(state, [least, most], placeOf) {
  const { view } = state;
  /** @type {Known[]} */
  const known = [];
  for (const [key, ground] of Object.entries(view.ground)) {
    const at = squareOf(key);
    const [x, y] = centre(view.grid, at);
    if (x > least[0] - 1 && x < most[0] + 1 && y > least[1] - 1 && y < most[1] + 1) known.push({ at, ground });
  }
  const floors = known.filter(({ ground }) => !ground.wall);
  paintBackdrop(state, known);
  paintFloors(view, floors);
  paintWalls(
    view,
    known.filter(({ ground }) => ground.wall && !ground.pictured),
  );
  for (const mark of view.marks) {
    const [at, ink] = [centre(view.grid, mark.at), mark.lit ? color("gold") : faded("parchment", 0.6)];
    disc(at, 0.42, mark.lit ? faded("gold", 0.3) : color("shadow"), ink, 0.03);
    if (mark.number) words(String(mark.number), at, 0.4, ink);
    else paintIcon(mark.look.icon ?? (mark.lit ? "fire" : "star-four-points"), at, 0.52, ink);
  }
  paintLight(view, floors, placeOf);
  const thinWalls = () => {
    for (const [[x, y], edge] of view.walls) {
      const [dx, dy] = OUTWARD[edge];
      pen.moveTo(x + (1 + dx - dy) / 2, y + (1 + dy - dx) / 2);
      pen.lineTo(x + (1 + dx + dy) / 2, y + (1 + dy + dx) / 2);
    }
  };
  pen.lineCap = "square";
  shape(thinWalls, undefined, color("backdrop"), 0.18);
  shape(thinWalls, undefined, color("thin-wall"), 0.1);
  pen.lineCap = "butt";
}
