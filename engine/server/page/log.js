// The story, with every roll and its reasons; the journal; and the chat.

import { button, byId, fill, iconButton, make } from "./dom.js";
import { send } from "./intents.js";
import { t } from "./language.js";
import { showDialog } from "./notices.js";
import { isPhone } from "./options.js";
import { timeline } from "./playback.js";
import { working } from "./reasons.js";
import { changed, hasControls, store } from "./store.js";
import { openDrawer } from "./top.js";

/** How many of the latest events the log holds. */
const MOST_TOLD = 200;
/** How many a phone shows under the board, as far as they fit. */
const LATEST = 8;

/** @param {GameEvent} event @returns {boolean} */
function isLine({ style }) {
  return style !== "turn" && style !== "detail" && style !== "silent";
}

/** A hit belongs on the card of the check that it follows from, and rounds in which nothing happened are one line.
 * @param {GameEvent} last @param {GameEvent} next @returns {boolean} */
function goTogether(last, next) {
  const follows = last.roll && last.health === undefined && next.roll && next.health !== undefined;
  const isSame = last.target !== undefined && last.target === next.target && last.actor === next.actor;
  return (follows && isSame) || (last.style === "round" && next.style === "round");
}

/** @param {GameEvent[]} entry @returns {string} */
function textOf(entry) {
  const [first, last] = [entry[0], entry[entry.length - 1]];
  const told = first.roll ? first.text : last.text;
  const text = first.roll && entry[1] ? t("%s for %s", told, last.roll?.total) : told;
  return first.secret ? t("Secret: %s", text) : text;
}

/** @param {GameEvent[]} entry @returns {HTMLElement} */
function entryOf(entry) {
  if (entry[0].roll)
    return make(
      "details",
      "roll",
      make("summary", {}, textOf(entry)),
      entry.map((event) => make("div", {}, working(event))),
    );
  return make("p", `told-${entry[0].secret ? "secret" : (entry[0].style ?? "plain")}`, textOf(entry));
}

/** Each entry's element, by its last event. They are kept, so that one that has been opened stays so.
 * @type {WeakMap<GameEvent, HTMLElement>} */
let elements = new WeakMap();
let edition = store.edition;
/** @type {HTMLElement | undefined} */
let opened;
let isAtEnd = true;

const log = byId("log");
const keepToEnd = () => isAtEnd && log.scrollTo(0, log.scrollHeight);
log.addEventListener("scroll", () => {
  isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
});
new ResizeObserver(keepToEnd).observe(log);

/** With no room for the log, what is to be read aloud lies over the board until it is put away. */
function showTale() {
  const tale = store.tale.filter((event) => timeline.hasTold(event));
  const putAway = () => {
    store.tale = store.tale.filter((event) => !tale.includes(event));
    changed();
  };
  byId("tale").hidden = tale.length === 0;
  fill(byId("tale"), tale, () => [
    make(
      "div",
      "scroll list",
      tale.map((event) => entryOf([event])),
    ),
    button("check", t("Go on"), putAway),
  ]);
}

export function showLog() {
  if (edition !== store.edition) [elements, edition] = [new WeakMap(), store.edition];
  const told = store.story.filter((event) => isLine(event) && timeline.hasTold(event)).slice(-MOST_TOLD);
  /** @type {GameEvent[][]} */
  const entries = [];
  for (const [place, event] of told.entries()) {
    if (place > 0 && goTogether(told[place - 1], event)) entries.at(-1)?.push(event);
    else entries.push([event]);
  }
  const wanted = entries.map((entry) => {
    const element = elements.get(entry[entry.length - 1]) ?? entryOf(entry);
    elements.set(entry[entry.length - 1], element);
    return element;
  });
  if (wanted.at(-1) !== (log.lastElementChild ?? undefined)) {
    const kept = new Set(/** @type {Element[]} */ (wanted));
    for (const child of [...log.children]) if (!kept.has(child)) child.remove();
    for (const [place, element] of wanted.entries())
      if (log.children[place] !== element) log.insertBefore(element, log.children[place] ?? null);
    // The latest roll is open until the next.
    opened?.removeAttribute("open");
    opened = wanted.findLast((element) => element.tagName === "DETAILS");
    opened?.setAttribute("open", "");
    keepToEnd();
  }
  showTale();
  const latest = entries.filter(([{ style }]) => style !== "round" && style !== "story").slice(-LATEST);
  fill(byId("latest"), latest.map(textOf), () =>
    make(
      "button",
      { type: "button", "aria-label": t("Latest events"), click: () => openDrawer("story") },
      latest.map((entry) => make("span", `told-${entry[0].style ?? "plain"}`, textOf(entry))),
    ),
  );
}

export function showJournal() {
  const notes = store.state?.view.notes.map(({ label, value }) => make("p", "gold", t("%s: %s", label, value)));
  const entries = store.story.filter((event) => event.journal).map((event) => entryOf([event]));
  const empty = make("small", {}, t("What the party is told, and the clues that it finds, are written here."));
  showDialog(t("Journal"), notes, entries.length > 0 ? entries : empty);
}

export function showChat() {
  byId("story").classList.toggle("open", store.drawer === "story");
  if (store.drawer === "story" || !isPhone.matches) store.unread = 0;
  fill(byId("story-head"), 0, () =>
    make(
      "header",
      "buttons for-phone",
      make("h2", "wide", t("Story")),
      button("book-open-page-variant", t("Journal"), showJournal),
      iconButton("close", t("Close"), () => openDrawer(undefined)),
    ),
  );
  const chat = byId("chat");
  if (
    fill(chat, [store.chat, store.drawer], () =>
      store.chat.map(({ name, text }) => make("p", {}, make("b", "hero", make("bdi", {}, name)), " ", text)),
    )
  ) {
    chat.scrollTo(0, chat.scrollHeight);
  }
  fill(byId("chat-form"), hasControls(), () => {
    const input = make("input", {
      id: "chat-line",
      "aria-label": t("Chat"),
      placeholder: t("Say something"),
      maxlength: 400,
      autocomplete: "off",
      enterkeyhint: "send",
    });
    /** @param {Event} [event] */
    const submit = async (event) => {
      event?.preventDefault();
      const line = input.value;
      input.value = "";
      if (line.trim() && (await send({ chat: line })).type === "error") input.value ||= line;
    };
    return hasControls() && make("form", { class: "buttons", submit }, input, iconButton("send", t("Send"), submit));
  });
}
