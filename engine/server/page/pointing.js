// Pointing at the board. A finger previews with its first tap and commits with its second; a mouse previews by hovering.

import { redraw } from "./board.js";
import { canvas } from "./brush.js";
import { drag, toBoard, zoomBy } from "./camera.js";
import { apart, layered, placeOf, squareAt } from "./geometry.js";
import { follow, letGo, openMenu, press } from "./intents.js";
import { t } from "./language.js";
import { ask } from "./link.js";
import { isCatchingUp, skip } from "./playback.js";
import { changed, hasControls, store } from "./store.js";

/** Pixels that a finger may slip and still tap, and milliseconds after which it is holding. */
const SLIP = 9;
const HOLD = 500;

/** @typedef {import("./store.js").Pointed} Pointed */

/** @param {View} view @param {Point} point @returns {{at: Square, thing?: string} | undefined} */
export function whatIsAt(view, point) {
  const at = squareAt(view.grid, point);
  const token = layered(view).findLast((token) => {
    const { at: middle, size } = placeOf(view.grid, token);
    if (token.size === 1 && !token.edge) return `${token.at}` === `${at}`;
    return Math.max(Math.abs(middle[0] - point[0]), Math.abs(middle[1] - point[1])) < size / 2;
  });
  if (token) return { at: token.at, thing: token.id };
  return view.ground[`${at}`] && !view.ground[`${at}`].wall ? { at } : undefined;
}

/** @param {Pointed} pointed @returns {Promise<Click | undefined>} */
async function clickOf({ at, thing, by }) {
  const answer = await ask({ click: { at, thing, aiming: store.focus.aiming, aloud: by !== "mouse" } });
  return answer.type === "click" ? answer : undefined;
}

/** @type {Pointed | undefined} */
let asking;

/** Finds out what a tap would do where the pointer is, one question at a time. */
export async function foresee() {
  const { pointed } = store;
  if (!pointed || pointed.click || asking) return;
  asking = pointed;
  const click = await clickOf(pointed);
  asking = undefined;
  if (store.pointed === pointed) store.pointed = click && { ...pointed, click };
  changed();
}

/** @param {{at: Square, thing?: string} | undefined} place @param {Pointed["by"]} by @returns {boolean} Whether it was there already. */
export function pointAt(place, by) {
  const { pointed } = store;
  if (pointed?.by === by && `${pointed.at}` === `${place?.at}` && pointed.thing === place?.thing) return true;
  store.pointed = place && { ...place, by };
  changed();
  return false;
}

/** Does what has been previewed. */
export async function commit() {
  const { pointed, state } = store;
  const click = pointed && (pointed.click ?? (await clickOf(pointed)));
  if (!click || (store.state !== state && state?.phase !== "exploring")) return;
  follow(click.intent);
}

/** @param {{at: Square, thing?: string} | undefined} place */
export function menuAt(place) {
  if (place) openMenu(place.thing ? { menu: place.thing } : { square: place.at }, place.at);
}

/** @param {PointerEvent | MouseEvent} event */
function under(event) {
  return store.state && whatIsAt(store.state.view, toBoard([event.offsetX, event.offsetY]));
}

/** @param {PointerEvent} event */
function tap(event) {
  const [place, by] = [under(event), /** @type {Pointed["by"]} */ (event.pointerType === "mouse" ? "mouse" : "touch")];
  if (isCatchingUp() && store.state?.phase !== "exploring") return skip();
  // While a thing's menu is open, a tap elsewhere only closes it.
  if (!place || (store.focus.menu && store.focus.aiming === "nothing")) return letGo();
  if (pointAt(place, by) || by === "mouse") commit();
}

/** A drag is a ruling and no walk, so it shows no way. @param {Square | undefined} at */
function carryTo(at) {
  const preview = { resisted: false, path: [], area: [], costly: false, spent: false, uncertain: false };
  const tooltip = { title: t("Put it here"), about: [t("It is your ruling, and costs no movement.")], figures: [] };
  store.pointed = at && { at, by: "mouse", click: { intent: {}, preview, threatens: [[], []], tooltip } };
  changed();
}

/** Where each finger is. @type {Map<number, Point>} */
const fingers = new Map();
/** What the fingers that are down have come to. A referee's that began on a thing carries it. */
let gesture = {
  from: /** @type {Point} */ ([0, 0]),
  isTap: false,
  carried: /** @type {string | undefined} */ (undefined),
  timer: 0,
};

canvas.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  fingers.set(event.pointerId, [event.offsetX, event.offsetY]);
  clearTimeout(gesture.timer);
  const [isAlone, place] = [fingers.size === 1 && hasControls(), under(event)];
  const hold = () => {
    gesture = { ...gesture, isTap: false, carried: undefined };
    menuAt(place);
  };
  // A finger has to pick a thing out first, or it could never scroll a crowded board.
  const mayCarry =
    isAlone && store.state?.rulings.length && (event.pointerType === "mouse" || store.pointed?.thing === place?.thing);
  const timer = isAlone && event.pointerType !== "mouse" ? setTimeout(hold, HOLD) : 0;
  gesture = {
    from: [event.offsetX, event.offsetY],
    isTap: isAlone,
    carried: mayCarry ? place?.thing : undefined,
    timer,
  };
});

canvas.addEventListener("pointermove", (event) => {
  /** @type {Point} */
  const now = [event.offsetX, event.offsetY];
  const last = fingers.get(event.pointerId);
  if (!last) {
    const isFree = !store.focus.menu || store.focus.aiming !== "nothing";
    if (event.pointerType === "mouse" && hasControls() && isFree) pointAt(under(event), "mouse");
    return;
  }
  if (gesture.isTap && apart(now, gesture.from) < SLIP) return;
  gesture.isTap = false;
  clearTimeout(gesture.timer);
  const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
  fingers.set(event.pointerId, now);
  if (gesture.carried) return carryTo(under(event)?.at);
  if (other) zoomBy(apart(now, other) / (apart(last, other) || 1));
  drag((now[0] - last[0]) / fingers.size, (now[1] - last[1]) / fingers.size);
  redraw();
});

for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
  canvas.addEventListener(name, (event) => {
    clearTimeout(gesture.timer);
    if (!fingers.delete(event.pointerId) || name === "pointercancel") return;
    const to = under(event)?.at;
    if (gesture.isTap) tap(event);
    else if (gesture.carried && to) press({ drag: { thing: gesture.carried, to } });
  });
}

canvas.addEventListener("pointerleave", () => store.pointed?.by === "mouse" && pointAt(undefined, "mouse"));
canvas.addEventListener("contextmenu", (event) => {
  event.preventDefault();
  if (hasControls() && fingers.size === 0) menuAt(under(event));
});
canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  zoomBy(Math.exp(-event.deltaY / 600));
  redraw();
});
// A tap brings up a card, and the click that follows the tap must not land on that card's buttons.
canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
