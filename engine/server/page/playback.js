// Shows the host's updates one after another, each once the last has been seen.

import { t } from "./language.js";
import { notify, say } from "./notices.js";
import { options } from "./options.js";
import { play } from "./sound.js";
import { changed, store } from "./store.js";
import { Timeline } from "./timeline.js";

/** With so many updates waiting they are hurried, and with so many more they are not animated at all. */
const HURRIED = 5;
const HOPELESS = 30;
/** How many events are kept, besides the journal's. */
const KEPT = 600;
const TALE_KEPT = 6;
/** Milliseconds after one creature's turn gives way to another's, in which a tap is taken to be meant for the first. */
const HANDOVER = 400;

/** @type {Update[]} */
let queue = [];
let timer = 0;
let heldUntil = 0;
export let timeline = new Timeline();

/** A merge patch (RFC 7386). What it leaves alone is shared with the old value.
 * @param {any} old @param {any} patch @returns {any} */
function patched(old, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) return patch;
  const fields = new Map(typeof old === "object" && !Array.isArray(old) ? Object.entries(old) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) fields.delete(key);
    else fields.set(key, patched(fields.get(key), value));
  }
  return Object.fromEntries(fields);
}

/** @param {GameEvent} event @returns {boolean} */
function isTale({ style }) {
  return style === "story";
}

/** @param {State} state @param {GameEvent[]} events */
export function begin(state, events) {
  queue = [];
  timeline = new Timeline();
  // Whoever comes in at the start is told how it begins.
  const isNew = !store.state && state.view.round <= 1;
  store.tale = events.filter((event) => isTale(event) && (isNew || store.tale.some(({ text }) => text === event.text)));
  Object.assign(store, { state, story: events, focus: { aiming: "nothing" }, pointed: undefined });
  changed();
}

/** @param {Update} update */
export function receive(update) {
  queue.push(update);
  goOn();
}

/** @returns {boolean} Whether what is on the screen is not yet how things stand. */
export function isCatchingUp() {
  return queue.length > 0 || timeline.isPlaying;
}

/** @returns {boolean} Whether an order given now could have been meant for the turn before. */
export function isBetweenTurns() {
  return performance.now() < heldUntil || (isCatchingUp() && store.state?.phase !== "exploring");
}

/** Goes straight to how things stand. */
export function skip() {
  for (const update of queue.splice(0)) show(update, 0);
  timeline = new Timeline();
  changed();
}

/** @param {Update} update @param {number} pace */
function show({ patch, undone, events }, pace) {
  const before = /** @type {State} */ (store.state);
  const state = /** @type {State} */ (patched(before, patch));
  const story = [...store.story.slice(0, Math.max(store.story.length - undone, 0)), ...events];
  store.story =
    story.length > 2 * KEPT ? story.filter((event, place) => event.journal || place >= story.length - KEPT) : story;
  store.state = state;
  store.tale = [...store.tale, ...events.filter(isTale)].filter((event) => story.includes(event)).slice(-TALE_KEPT);
  timeline = new Timeline(before, state, events, undone > 0 ? 0 : pace);
  if (!timeline.isShowing && pace === options.pace) play(events.findLast((event) => event.sound)?.sound);
  // While the others explore, a menu that is open here still holds.
  if (state.phase !== "exploring" || state.decision !== before.decision) {
    store.focus = { aiming: "nothing" };
    const isKept = store.pointed?.by !== "touch" && state.view.current === before.view.current;
    store.pointed = store.pointed && isKept ? { ...store.pointed, click: undefined } : undefined;
  }
  const [was, now] = [before.decision, state.decision];
  if (state.phase === "fighting" && was && now && was.actor !== now.actor) heldUntil = performance.now() + HANDOVER;
  const lines = events.filter((event) => !["turn", "round", "detail", "silent"].includes(event.style ?? ""));
  if (undone > 0 && !before.may_undo) notify(t("The last choice has been taken back"));
  if (lines.length > 0) say(lines.map((event) => event.text).join(". "));
}

function goOn() {
  clearTimeout(timer);
  while (queue.length > 0 && (!timeline.isPlaying || document.hidden || queue.length > HOPELESS)) {
    const haste = document.hidden || queue.length > HOPELESS ? 0 : queue.length > HURRIED ? 0.5 : 1;
    show(/** @type {Update} */ (queue.shift()), options.pace * haste);
  }
  for (const sound of timeline.takeSounds()) play(sound);
  if (timeline.isShowing) timer = setTimeout(goOn, 40);
  changed();
}
