// What floats over the board and wants an answer: a question, a menu, or the end of a dungeon.

import { canvas } from "./brush.js";
import { camera, clamp, toCanvas } from "./camera.js";
import { button, byId, emblem, fill, icon, iconButton, image, make } from "./dom.js";
import { endingOf } from "./ending.js";
import { centre } from "./geometry.js";
import { follow, letGo, order, press, send } from "./intents.js";
import { t } from "./language.js";
import { say } from "./notices.js";
import { isPhone } from "./options.js";
import { isCatchingUp, timeline } from "./playback.js";
import { listRow, questionOf } from "./question.js";
import { odds } from "./reasons.js";
import { changed, guestAt, hasControls, openQuestion, store, thing } from "./store.js";

/** Not every browser says of a click what it was made with. */
let isByFinger = false;
addEventListener("pointerdown", (event) => {
  isByFinger = event.pointerType !== "mouse";
});

/** @param {Row} row @returns {boolean} Whether there is anything to see before it is done. */
function hasForecast({ preview, route, intent }) {
  return Boolean(
    intent?.send && (preview.check || preview.damage || preview.warning || preview.area.length || route?.danger),
  );
}

/** @param {Menu} menu @returns {import("./dom.js").Children} */
function menuOf({ title, help, prompt, rows }) {
  const { focus, state } = store;
  const action = focus.aiming === "nothing" ? undefined : focus.aiming.action?.name;
  const aimed = state?.decision?.actions.find(({ name }) => name === action)?.label;
  /** @param {Row} row @param {number} place */
  const one = (row, place) => {
    const look = () => {
      store.focus = { ...store.focus, row: place };
      changed();
    };
    /** @param {MouseEvent} event */
    const click = (event) => {
      const isFirstTap = event.detail > 0 && isByFinger && hasForecast(row) && store.focus.row !== place;
      if (isFirstTap) look();
      else if (row.intent) follow(row.intent);
    };
    /** @param {PointerEvent} event */
    const pointerenter = (event) => event.pointerType === "mouse" && look();
    /** @param {FocusEvent & {target: Element}} event */
    const focusin = (event) => event.target.matches(":focus-visible") && look();
    return listRow(row, { "data-digit": true, "aria-disabled": !row.intent, click, pointerenter, focusin });
  };
  const point = () => {
    send({ point: focus.at });
    letGo();
  };
  return [
    make(
      "header",
      "buttons",
      make("h3", "wide", title ?? aimed ?? (rows.length > 0 ? t("Pick one") : t("This place"))),
      iconButton("close", t("Back"), letGo),
    ),
    help && make("small", {}, help),
    prompt && make("p", "gold", prompt),
    make(
      "div",
      "scroll list",
      rows.map(one),
      focus.at && listRow({ label: t("Point here for all to see"), look: { icon: "map-marker" } }, { click: point }),
    ),
    make("div", { id: "row-odds", "aria-live": "polite" }),
  ];
}

/** The odds of the line that is pointed at change with no new menu, so that the line stays under the finger. */
function showRowOdds() {
  const { menu, row: place } = store.focus;
  const [row, box] = [menu?.rows[place ?? -1], document.getElementById("row-odds")];
  if (!box) return;
  for (const [index, line] of [...byId("prompt").querySelectorAll(".row")].entries())
    line.classList.toggle("picked", index === place);
  const shown = row && hasForecast(row) ? row : undefined;
  box.hidden = !shown;
  fill(
    box,
    shown,
    () => shown && [odds(shown.preview, shown.route), make("small", "gold for-touch", t("Tap it again to do it."))],
  );
}

/** @param {State} state @param {Decision} question @returns {import("./question.js").Asking} */
function askingOf(state, question) {
  const isAnothers = question !== state.decision;
  const cells = question.chart?.rows.flatMap((row) => row.cells) ?? [];
  const ownOptions = cells.flatMap(({ hero, option }) => (hero && state.heroes.includes(hero) && option) || []);
  /** @param {Record<string, unknown>} reply */
  const answer = (reply) =>
    isAnothers && !ownOptions.includes(String(reply.choose)) ? send({ wish: reply.choose }) : order(reply);
  const leader = guestAt(state.waiting_for);
  const who = leader ? t("%s answers for the party.", leader.name) : t("The host answers for the party.");
  const advice = question.chart ? t("What is your own hero's, you decide.") : t("Tap what you are for.");
  return {
    answer: hasControls() ? answer : undefined,
    isAnothers,
    ownOptions,
    isForAll: !isAnothers && store.company.guests.filter((guest) => guest.heroes.length > 0).length > 1,
    asked: thing(state.view, question.actor),
    note: isAnothers ? (hasControls() ? [who, advice].join(" ") : who) : undefined,
    backers: (option) => store.company.guests.filter((guest) => guest.wish === option).map((guest) => guest.name),
  };
}

/** @param {Card} card @returns {import("./dom.js").Children} A card that a finger has picked up, to read before it is played. */
function cardOf({ id, name, description }) {
  return [
    make("header", "buttons", make("h3", "wide", name), iconButton("close", t("Back"), letGo)),
    make("p", "scroll", description),
    button("cards", t("Play it"), () => press({ card: id }), "primary"),
  ];
}

/** With room for it, a menu stands by what it is about. @param {HTMLElement} menu @param {State} state @param {Square | undefined} at */
function placeBeside(menu, { view }, at) {
  menu.style.translate = "";
  if (!at || isPhone.matches) return;
  const [x, y] = toCanvas(centre(view.grid, at));
  const [width, height, gap] = [canvas.clientWidth, canvas.clientHeight, camera.size * 0.6];
  const left = x + gap + menu.offsetWidth < width ? x + gap : Math.max(x - gap - menu.offsetWidth, 0);
  const top = clamp(y - gap, 6, height - menu.offsetHeight - 6);
  menu.style.translate = `${Math.round(left - menu.offsetLeft)}px ${Math.round(top - menu.offsetTop)}px`;
}

/** @param {State} state */
export function showPrompt(state) {
  const { focus } = store;
  const { card } = focus;
  const prompt = byId("prompt");
  const [question, ending] = isCatchingUp() ? [] : [openQuestion(state), state.ending];
  const ruling = focus.aiming === "nothing" ? undefined : focus.aiming.ruling;
  const wishes = store.company.guests.map((guest) => guest.wish ?? "").join("");
  const menu = question && !focus.at ? undefined : focus.menu;
  const wantsThing = state.rulings.some(({ name, thing }) => name === ruling?.name && thing) && !ruling?.thing;
  const build = () => {
    if (menu) return menuOf(menu);
    if (ending) return endingOf(state, ending, question && askingOf(state, question));
    if (question) return questionOf(question, askingOf(state, question));
    if (card) return cardOf(card);
    const label = state.rulings.find(({ name }) => name === ruling?.name)?.label;
    const words = wantsThing ? t("%s: pick a thing on the board.", label) : t("%s: pick a place on the board.", label);
    return ruling && make("div", "buttons", make("p", "gold wide", words), iconButton("close", t("Back"), letGo));
  };
  const isLarge =
    !menu && (ending || question?.chart || (question && (state.phase === "away" || question.options.length > 8)));
  prompt.className = `float ${menu ? "menu" : ""} ${isLarge && !question?.options.some((offer) => offer.at) ? "large" : ""}`;
  prompt.hidden = !(menu || ending || question || ruling || card);
  const shown = [
    menu,
    focus.at,
    ending,
    question,
    ruling,
    card,
    question && [wishes, state.waiting_for],
    ending && [state.may_undo, state.may_ask_undo],
  ];
  if (fill(prompt, shown, build) && !prompt.hidden) {
    if (question && !menu) say(question.question ?? "");
    // Whoever is playing by the keyboard is taken there.
    const isKeyed = document.querySelector("#board:focus-visible, #actions :focus-visible, #party :focus-visible");
    const box = prompt.querySelector("form input");
    // Otherwise what is typed would be taken for hotkeys. A phone's keyboard is not raised over other answers.
    const wantsTyping =
      box && (!isByFinger || question?.options.length === 1) && document.activeElement?.id !== "chat-line";
    if (wantsTyping || (isKeyed && !focus.squares?.length && !ruling))
      /** @type {HTMLElement | null} */ (prompt.querySelector("input:not([hidden]), .scroll button, button"))?.focus();
  }
  prompt.classList.toggle("aiming", menu?.rows.length === 0 && focus.aiming !== "nothing");
  placeBeside(prompt, state, menu && focus.at);
  showRowOdds();
  // Before and between a campaign's dungeons the party is not on any board.
  const cover = state.phase === "away" && question && !ending ? state.adventure.art : undefined;
  byId("cover").hidden = !cover;
  fill(byId("cover"), cover, () => cover && image(cover, "large"));
  const moment = timeline.motions.find(({ motion }) => motion === "moment" || motion === "banner");
  fill(byId("moment"), moment && [moment.event.text, moment.start], () => {
    const look = moment?.event.look ?? thing(state.view, moment?.who)?.look;
    const picture = moment?.motion === "moment" && (look ? emblem(look, "") : icon("star"));
    return moment && make("div", moment.motion, picture, make("p", {}, moment.event.text));
  });
}
