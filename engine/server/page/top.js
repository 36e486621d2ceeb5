// The top of the table: the dungeon, whose turn it is and who is being waited for, and the buttons of the table.

import { reveal } from "./camera.js";
import { button, byId, fill, healthBar, icon, iconButton, make, portrait, spoken } from "./dom.js";
import { send, undo } from "./intents.js";
import { t } from "./language.js";
import { showJournal } from "./log.js";
import { showMenu } from "./menu.js";
import { say } from "./notices.js";
import { options } from "./options.js";
import { isCatchingUp, timeline } from "./playback.js";
import { pointAt } from "./pointing.js";
import { showSheet } from "./sheet.js";
import { isAllowed, play } from "./sound.js";
import { changed, guestAt, hasControls, nameOf, ownHero, store, thing, things } from "./store.js";

/** @param {"party" | "story" | undefined} drawer */
export function openDrawer(drawer) {
  store.drawer = drawer;
  changed();
  queueMicrotask(() => (drawer ? byId(drawer).querySelector("button") : byId("board"))?.focus({ preventScroll: true }));
}

/** @param {State} state @returns {boolean} Whether the game is waiting for this player. */
function isMine(state) {
  return state.decision !== undefined && state.waiting_for === state.player && !isCatchingUp();
}

/** @param {State} state @param {Token | undefined} acting @returns {string} */
function statusOf(state, acting) {
  const name = acting && state.phase === "fighting" ? nameOf(acting) : "";
  const turn = name && t("%s's turn", name);
  if (isCatchingUp()) return turn || (state.phase === "exploring" ? t("Exploring") : "…");
  if (state.ending?.is_final) return t("The game is over");
  if (isMine(state)) return state.decision?.question === undefined ? t("Your turn: %s", name) : t("Your choice");
  const leader = thing(state.view, state.led_by)?.name;
  if (state.waiting_for === undefined) return turn || (leader ? t("Exploring · %s leads", leader) : t("Exploring"));
  const guest = guestAt(state.waiting_for);
  if (!guest) return name ? t("%s's turn · waiting for the host", name) : t("Waiting for the host");
  if (guest.present) return name ? t("%s's turn · waiting for %s", name, guest.name) : t("Waiting for %s", guest.name);
  return name
    ? t("%s's turn · waiting for %s, who is away", name, guest.name)
    : t("Waiting for %s, who is away", guest.name);
}

/** @param {State} state @param {Guest | undefined} asker @returns {string} */
function undoRequestOf({ seat }, asker) {
  if (seat === "referee")
    return asker
      ? t("%s asks to undo the last choice that was made.", asker.name)
      : t("The host asks to undo the last choice that was made.");
  return asker
    ? t("%s asks to undo the last choice that you made.", asker.name)
    : t("The host asks to undo the last choice that you made.");
}

let wasMine = false;
/** @type {string | undefined} */
let outcome;

/** A phone in a pocket, or a tab behind others, says when it is wanted. @param {State} state @param {string} status */
function call(state, status) {
  const isMineNow = isMine(state);
  document.title = isMineNow ? t("● Your turn · %s", state.adventure.name) : state.adventure.name;
  if (isMineNow && !wasMine && store.company.started) {
    say(status);
    play(state.moments["your-turn"]);
    if (options.buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
  }
  // Its own blow is no news, though nothing is waiting for it while that is shown.
  if (!isCatchingUp() || state.decision === undefined) wasMine = isMineNow;
  if (isCatchingUp() || outcome === state.ending?.outcome) return;
  outcome = state.ending?.outcome;
  if (outcome) play(state.moments[outcome === "victory" ? "won" : "lost"]);
}

/** @param {State} state @param {Token} token @param {boolean} isActing */
function inOrder(state, token, isActing) {
  const click = () => {
    if (token.side === "heroes" || state.seat === "referee") return showSheet(token.id);
    reveal(state.view, token.at);
    return pointAt({ at: token.at, thing: token.id }, "touch");
  };
  const attributes = {
    class: "turn",
    "aria-current": isActing,
    "aria-label": spoken(token),
    title: spoken(token),
    "data-key": token.id,
  };
  const inner = [portrait(token), healthBar(token)];
  return hasControls()
    ? make("button", { ...attributes, type: "button", click }, inner)
    : make("span", { ...attributes, role: "img" }, inner);
}

/** @param {State} state */
export function showTop(state) {
  const shown = (timeline.isPlaying && state.phase === "fighting" ? timeline.before : undefined) ?? state;
  const acting = state.phase === "fighting" ? thing(state.view, shown.view.current) : undefined;
  const status = statusOf(state, acting);
  call(state, status);
  const { title, round } = state.view;
  const mayUndo = state.may_undo || state.may_ask_undo;
  fill(byId("top"), [title, round, mayUndo, store.unread, isAllowed()], () => {
    const back = iconButton("undo", t("Undo"), () => store.state && undo(store.state));
    const story = iconButton("message-text", t("Story and chat"), () => openDrawer("story"), "for-phone");
    back.disabled = !mayUndo;
    if (store.unread > 0) story.append(make("b", "count", store.unread));
    const tools = [
      back,
      iconButton("book-open-page-variant", t("Journal"), showJournal, "for-wide"),
      iconButton("bag-personal", t("Party and gear"), () => openDrawer("party"), "for-phone"),
      story,
      iconButton("menu", t("Menu"), showMenu),
    ];
    return [
      make(
        "div",
        "title",
        make("h1", {}, title),
        make("small", {}, state.seat === "referee" ? t("Referee · Round %s", round) : t("Round %s", round)),
      ),
      hasControls() ? tools : !isAllowed() && make("small", {}, t("Press any key for sound")),
    ];
  });
  const order = things(state.view, state.phase === "fighting" ? shown.view.order : state.marching).map((it) =>
    timeline.asSeen(it),
  );
  const seen = order.map(({ id, name, hp, standing, look, number }) => [id, name, hp, standing, look, number]);
  const isNew = fill(byId("turns"), [seen, acting?.id, status], () => [
    make(
      "div",
      { class: "order", "data-key": "order" },
      order.map((token) => inOrder(state, token, token.id === acting?.id)),
    ),
    make("p", { id: "status", class: isMine(state) ? "mine" : "" }, status),
  ]);
  if (isNew)
    byId("turns").querySelector("[aria-current=true]")?.scrollIntoView({ inline: "nearest", block: "nearest" });
  const [asker, mayAgree] = state.undo_request ?? [];
  const isAsked = fill(byId("request"), state.undo_request, () => {
    if (asker === state.player)
      return make(
        "div",
        "notice",
        t("The last choice was somebody else's. You have asked them to take it back."),
        button("close", t("Never mind"), () => send({ consent: false })),
      );
    const answers = [
      button("undo", t("Undo it"), () => send({ consent: true }), "primary"),
      button("close", t("It stands"), () => send({ consent: false })),
    ];
    return mayAgree && make("div", "notice", undoRequestOf(state, guestAt(asker)), make("div", "buttons", answers));
  });
  if (isAsked && mayAgree && document.querySelector("#board:focus-visible"))
    /** @type {HTMLElement | null} */ (byId("request").querySelector("button:last-child"))?.focus();
  const own = hasControls() ? ownHero(state) : undefined;
  const vitals = own && [
    own.standing ? `${own.hp} / ${own.max_hp}` : t("Down"),
    ...own.status,
    ...own.effects.map((it) => it.name),
  ];
  byId("vitals").hidden = !vitals || state.phase === "away";
  fill(byId("vitals"), vitals, () => [icon("heart"), vitals?.join(" · ")]);
}
