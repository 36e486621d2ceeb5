// Passing messages, what is read aloud, and the box that lies over the page.

import { byId, iconButton, make } from "./dom.js";
import { t } from "./language.js";

/** Milliseconds that a notice stays: at least, and for each letter. */
const SHORTEST = 3500;
const A_LETTER = 70;

let timer = 0;

/** @param {string} text @param {string} style */
export function notify(text, style = "") {
  byId("notice").replaceChildren(make("div", `notice ${style}`, text));
  clearTimeout(timer);
  timer = setTimeout(() => byId("notice").replaceChildren(), Math.max(SHORTEST, text.length * A_LETTER));
}

/** For screen readers alone. @param {string} text */
export function say(text) {
  const aloud = byId("aloud");
  aloud.append(make("p", {}, text));
  while (aloud.childElementCount > 12) aloud.firstElementChild?.remove();
}

export const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

/** @param {string} title @param {import("./dom.js").Children} contents @returns {HTMLElement} Its body. */
export function showDialog(title, ...contents) {
  const head = make(
    "header",
    {},
    make("h2", { id: "dialog-title" }, title),
    iconButton("close", t("Close"), () => dialog.close()),
  );
  const body = make("div", "body", contents);
  dialog.replaceChildren(head, body);
  if (dialog.open) head.querySelector("button")?.focus();
  else dialog.showModal();
  return body;
}
