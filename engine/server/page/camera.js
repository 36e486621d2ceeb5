// Which part of the board is in view. It follows the play, until the player drags it elsewhere.

import { canvas } from "./brush.js";
import { between, boundsOf, centre, squareOf } from "./geometry.js";
import { options } from "./options.js";
import { timeline } from "./playback.js";
import { ownHero, store, thing } from "./store.js";

/** A square's size in pixels. A map too large for the least is followed instead of fitted. */
const LEAST = 40;
const MOST = 72;

/** The point in the middle of the canvas, and a square's size in pixels. */
export const camera = { at: /** @type {Point} */ ([0, 0]), size: 0 };
let zoom = 1;
/** Where the player has dragged it to, until its own next move or another's turn. @type {Point | undefined} */
let held;
let moment = "";
/** @type {Point | undefined} */
let followed;
/** @type {WeakMap<object, [Point, Point]>} */
const extents = new WeakMap();

/** @param {number} value @param {number} least @param {number} most @returns {number} */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/** @param {View} view @returns {[Point, Point]} Those of the centres of its squares. */
function extentOf(view) {
  const extent =
    extents.get(view.ground) ?? boundsOf(Object.keys(view.ground).map((key) => centre(view.grid, squareOf(key))));
  extents.set(view.ground, extent);
  return extent;
}

/** @param {Point} point In pixels from the canvas's corner. @returns {Point} */
export function toBoard([x, y]) {
  return [
    camera.at[0] + (x - canvas.clientWidth / 2) / camera.size,
    camera.at[1] + (y - canvas.clientHeight / 2) / camera.size,
  ];
}

/** @param {Point} point @returns {Point} */
export function toCanvas([x, y]) {
  return [
    (x - camera.at[0]) * camera.size + canvas.clientWidth / 2,
    (y - camera.at[1]) * camera.size + canvas.clientHeight / 2,
  ];
}

/** @param {number} dx @param {number} dy In pixels. */
export function drag(dx, dy) {
  held = [camera.at[0] - dx / camera.size, camera.at[1] - dy / camera.size];
  camera.at = held;
}

/** @param {number} factor */
export function zoomBy(factor) {
  const next = clamp(zoom * factor, 0.35, 2.2);
  camera.size *= next / zoom;
  zoom = next;
}

/** Looks at a square that is out of view. @param {View} view @param {Square} square */
export function reveal(view, square) {
  const [x, y] = toCanvas(centre(view.grid, square));
  const margin = camera.size * 0.6;
  if (x < margin || y < margin || x > canvas.clientWidth - margin || y > canvas.clientHeight - margin) {
    held = centre(view.grid, square);
  }
}

/** @param {State} state @returns {Token | undefined} */
function subjectOf(state) {
  const { view } = state;
  if (state.phase === "exploring") return ownHero(state) ?? thing(view, state.led_by);
  const acting = timeline.motions.find(({ motion }) => ["walk", "die", "spell"].includes(motion));
  return thing(view, acting?.who ?? (timeline.isPlaying ? undefined : view.current));
}

/**
 * Moves it a little of the way to where it should be.
 * @param {State} state @param {number} covered Pixels at the canvas's foot that a question or a menu hides.
 * @param {number} seconds Since it last moved.
 * @returns {boolean} Whether it has farther to go.
 */
export function follow(state, covered, seconds) {
  const { view } = state;
  const room = [canvas.clientWidth, canvas.clientHeight - covered];
  const [least, most] = extentOf(view);
  const squares = [0, 1].map((axis) => most[axis] - least[axis] + 1);
  const fitted = Math.min(room[0] / squares[0], canvas.clientHeight / squares[1]);
  const size = clamp(fitted, LEAST, Math.max(MOST, canvas.clientHeight / 10)) * zoom;
  const subject = subjectOf(state);
  const now =
    state.phase === "exploring" ? `${view.title} ${subject?.at}` : `${view.current} ${subject?.at} ${view.round}`;
  if (now !== moment) held = undefined;
  moment = now;
  // Whoever else is in sight is kept in the picture too, as far as that can be done.
  const seen = Object.values(view.things).filter(
    (it) => it.creature && it.standing && view.ground[`${it.at}`]?.in_sight,
  );
  const aimed = store.focus.things?.flatMap((id) => thing(view, id) ?? []) ?? [];
  const company = between(...boundsOf((aimed.length > 0 ? aimed : seen).map((it) => centre(view.grid, it.at))), 0.5);
  const own = subject ? centre(view.grid, subject.at) : (followed ?? between(least, most, 0.5));
  /** @param {number} axis */
  const along = (axis) => {
    const span = room[axis] / size;
    const middle = (least[axis] + most[axis]) / 2;
    if (held) return clamp(held[axis], least[axis], most[axis]);
    const wanted =
      subject && seen.length > 0 ? clamp(company[axis], own[axis] - span * 0.33, own[axis] + span * 0.33) : own[axis];
    const slack = Math.max((squares[axis] - span) / 2, 0);
    return clamp(wanted, middle - slack, middle + slack);
  };
  followed = [along(0), along(1)];
  /** @type {Point} */
  const wanted = [followed[0], followed[1] + (held ? 0 : covered / 2 / size)];
  const gap = Math.hypot(wanted[0] - camera.at[0], wanted[1] - camera.at[1]) * size + Math.abs(size - camera.size) * 8;
  const share = camera.size === 0 || gap < 1 || options.still || options.pace === 0 ? 1 : 1 - Math.exp(-9 * seconds);
  camera.at = between(camera.at, wanted, share);
  camera.size += (size - camera.size) * share;
  return share < 1;
}
