// Doing what the table has said that a tap, a press or a line of a menu would do. The page decides none of it.

import { t } from "./language.js";
import { ask } from "./link.js";
import { notify } from "./notices.js";
import { options, setOptions } from "./options.js";
import { isBetweenTurns, skip } from "./playback.js";
import { showSheet } from "./sheet.js";
import { changed, store } from "./store.js";

/** Milliseconds that a hint's mark stays longer than a pointing, so that the hint can be read. */
const HINT_STAYS = 9000;

/** While one order is on its way no other is sent, so that a double tap is not two. */
let isSending = false;

/** Sends something, and shows why if it is refused. @param {object} message @returns {Promise<Message>} */
export async function send(message) {
  const answer = await ask(message);
  if (answer.type === "error") notify(answer.message, "bad");
  return answer;
}

/** Gives an order that is meant for the moment that is on the screen. @param {Command} command */
export async function order(command) {
  if (isSending) return;
  if (isBetweenTurns()) return skip();
  isSending = true;
  if (!options.taught && !store.state?.decision?.question) setOptions({ taught: true });
  letGo();
  await send({ ...(typeof command === "string" ? { [command]: true } : command), revision: store.state?.revision });
  isSending = false;
}

/** @param {import("./store.js").Focus} focus */
export function focusOn(focus) {
  Object.assign(store, {
    focus,
    drawer: undefined,
    pointed: store.pointed?.by === "keys" && !focus.menu ? { ...store.pointed, click: undefined } : undefined,
  });
  changed();
}

/** Drops whatever was being picked. */
export function letGo() {
  focusOn({ aiming: "nothing" });
}

/** @param {object} query @param {Square} [at] */
export async function openMenu(query, at) {
  const menu = await send(query);
  if (menu.type === "menu") focusOn({ aiming: "nothing", menu, at });
}

/** @param {Aiming} aiming */
export async function aim(aiming) {
  if (aiming === "nothing" || aiming.ruling) return focusOn({ aiming });
  const answer = await send({ aim: aiming });
  if (answer.type === "aim") focusOn({ aiming, menu: answer.menu, squares: answer.squares, things: answer.things });
}

/** @param {Intent} intent */
export function follow(intent) {
  if (intent.send) order(intent.send);
  else if (intent.refuse) notify(intent.refuse);
  else if (intent.aim) aim(intent.aim);
  else if (intent.menu) openMenu({ menu: intent.menu });
  else if (intent["item-menu"]) openMenu({ item: intent["item-menu"] });
  else if (intent.sheet) showSheet(intent.sheet);
}

/** Asks what something would do, and does it. @param {object} query */
export async function press(query) {
  if (isBetweenTurns()) return skip();
  const answer = await send(query);
  if (answer.type === "intent") follow(answer.intent);
}

/** Another's choice is undone only if they agree. @param {State} state */
export function undo(state) {
  skip();
  send(state.may_ask_undo ? { "ask-undo": true } : { undo: true });
}

export async function askForHint() {
  const hint = await send({ hint: true });
  if (hint.type !== "hint") return;
  const square = /\[(-?\d+), ?(-?\d+)\]/.exec(hint.text);
  if (square)
    store.pointings.push({
      name: t("Hint"),
      at: [Number(square[1]), Number(square[2])],
      since: performance.now() + HINT_STAYS,
    });
  notify(`${square ? hint.text.replace(square[0], () => t("the marked square")) : hint.text}\n${hint.reason}`);
  changed();
}
