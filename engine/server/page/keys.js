// Playing by the keyboard.

import { canvas } from "./brush.js";
import { reveal } from "./camera.js";
import { byId } from "./dom.js";
import { apart, centre } from "./geometry.js";
import { letGo, send, undo } from "./intents.js";
import { showJournal } from "./log.js";
import { showMenu } from "./menu.js";
import { dialog } from "./notices.js";
import { isCatchingUp, skip } from "./playback.js";
import { commit, menuAt, pointAt, whatIsAt } from "./pointing.js";
import { showSheet } from "./sheet.js";
import { hasControls, ownHero, store, thing } from "./store.js";
import { openDrawer } from "./top.js";

/** @type {Map<string, Point>} */
const ARROWS = new Map([
  ["arrowleft", [-1, 0]],
  ["arrowright", [1, 0]],
  ["arrowup", [0, -1]],
  ["arrowdown", [0, 1]],
]);

/** @param {State} state @returns {Token | undefined} */
function homeOf(state) {
  return thing(state.view, state.decision?.actor) ?? ownHero(state) ?? thing(state.view, state.marching[0]);
}

/** @param {State} state @param {{at: Square, thing?: string} | undefined} place */
function goTo(state, place) {
  if (!place) return;
  canvas.focus();
  reveal(state.view, place.at);
  pointAt(place, "keys");
}

/** Foes first, and of those the nearest. @param {State} state */
function pointAtNext(state) {
  const home = homeOf(state);
  /** @param {Token} token */
  const rank = (token) =>
    2e6 * Number(token.side === home?.side) + 1e6 * Number(!token.creature) + apart(token.at, home?.at ?? [0, 0]);
  const all = Object.values(state.view.things).filter((token) => token.standing && token !== home);
  all.sort((a, b) => rank(a) - rank(b));
  const next = all[(all.findIndex((token) => token.id === store.pointed?.thing) + 1) % all.length];
  goTo(state, next && { at: next.at, thing: next.id });
}

/** The arrows go through a list that has the keyboard, and otherwise over the board. @param {State} state @param {Point} step */
function move(state, [dx, dy]) {
  const rows = [...byId("prompt").querySelectorAll("button")].filter((row) => !row.hidden);
  const place = rows.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  if (place >= 0) return rows.at((place + dx + dy) % rows.length)?.focus();
  const [x, y] = store.pointed?.at ?? homeOf(state)?.at ?? [0, 0];
  // It steps over a wall, and off a thing that fills several squares.
  const ahead = [1, 2, 3, 4].map((far) => whatIsAt(state.view, centre(state.view.grid, [x + dx * far, y + dy * far])));
  goTo(
    state,
    ahead.find((next) => next && `${next.at}` !== `${x},${y}`),
  );
}

function backOut() {
  if (store.drawer) return openDrawer(undefined);
  if (!store.focus.menu && store.focus.aiming === "nothing" && !store.pointed) return showMenu();
  store.pointed = undefined;
  letGo();
  canvas.focus();
}

/** @param {State} state @param {string} key @returns {(() => unknown) | undefined} */
function deedOf(state, key) {
  const { pointed } = store;
  const [step, own] = [ARROWS.get(key), homeOf(state)];
  const isOnBoard = document.activeElement === canvas || document.activeElement === document.body;
  const rows = /** @type {NodeListOf<HTMLElement>} */ (byId("prompt").querySelectorAll("[data-digit]:not([hidden])"));
  const named = [...byId("actions").querySelectorAll("button")].find(
    (one) => one.getAttribute("aria-keyshortcuts") === key.toUpperCase(),
  );
  if (step) return isOnBoard || byId("prompt").contains(document.activeElement) ? () => move(state, step) : undefined;
  if (/^[1-9]$/.test(key) && rows.length > 0) return () => rows[Number(key) - 1]?.click();
  if (named) return () => named.click();
  const chat = () => {
    openDrawer("story");
    setTimeout(() => byId("chat-line").focus());
  };
  const deeds = {
    escape: backOut,
    enter: isOnBoard && commit,
    " ": isOnBoard && isCatchingUp() && skip,
    n: () => pointAtNext(state),
    m: () => menuAt(pointed),
    p: pointed && (() => send({ point: pointed.at })),
    c: own && (() => showSheet(own.id)),
    j: showJournal,
    t: chat,
  };
  return new Map(Object.entries(deeds)).get(key) || undefined;
}

addEventListener("keydown", (event) => {
  const { state } = store;
  const key = event.key.toLowerCase();
  if (!state || !hasControls() || dialog.open || byId("table").hidden || event.altKey) return;
  if (event.target instanceof HTMLInputElement) return void (key === "escape" && canvas.focus());
  const isChord = event.ctrlKey || event.metaKey;
  const deed = isChord ? key === "z" && (() => undo(state)) : deedOf(state, key);
  if (!deed) return;
  event.preventDefault();
  // A key that is held down moves the pointer, and does nothing else twice.
  if (!event.repeat || ARROWS.has(key)) deed();
});
