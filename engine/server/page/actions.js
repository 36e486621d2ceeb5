// The foot of the table: the hand, a button for each action, and one to end the turn.

import { button, byId, css, emblem, fill, icon, make } from "./dom.js";
import { askForHint, focusOn, letGo, order, press, send } from "./intents.js";
import { t } from "./language.js";
import { notify } from "./notices.js";
import { isPhone, options } from "./options.js";
import { isCatchingUp } from "./playback.js";
import { changed, claimed, guestAt, hasControls, ownHero, store, thing } from "./store.js";

/** @param {State} state @returns {Panel[]} Those that are nobody's, and those of the hero whose things are to hand. */
export function panelsOf(state) {
  const owner = state.decision?.actor ?? ownHero(state)?.id ?? state.view.current;
  return state.view.panels?.filter((panel) => panel.owner === undefined || panel.owner === owner) ?? [];
}

/** @param {Card} card @param {boolean} isPlayable */
function cardOf(card, isPlayable) {
  // A small card has no room for its text, so that is shown first.
  const click = () => {
    if (!isPlayable) notify(`${card.name}\n${card.description ?? ""}`);
    else if (isPhone.matches && store.focus.card?.id !== card.id) focusOn({ aiming: "nothing", card });
    else press({ card: card.id });
  };
  const attributes = {
    type: "button",
    class: "card",
    "aria-disabled": !isPlayable,
    title: card.description,
    "--fill": css(card.look?.color),
    click,
  };
  return make(
    "button",
    attributes,
    make("b", {}, card.name),
    emblem(card.look, card.name),
    make("small", {}, card.description),
  );
}

/** @param {State} state */
export function showHand(state) {
  const parts = panelsOf(state).flatMap((panel) => panel.parts);
  const hands = parts.flatMap((part) => (part.shows === "cards" && part.hand ? [part.cards] : []));
  // The strip stays while there could be a hand, so that the board does not jump.
  byId("hand").hidden = !hasControls() || (byId("hand").hidden && hands.flat().length === 0) || hands.length === 0;
  const playable = isCatchingUp() ? [] : state.playable;
  fill(byId("hand"), [hands, playable], () =>
    make(
      "div",
      { class: "strip", "data-key": "hand" },
      hands.flat().map((card) => cardOf(card, playable.includes(card.id))),
    ),
  );
}

/** @param {string} image @param {string} label @param {Parameters<typeof make>[1] & object} attributes */
function tall(image, label, attributes) {
  return make("button", { type: "button", class: "action", ...attributes }, icon(image), make("span", {}, label));
}

/** @param {State} state @param {Decision} decision @returns {import("./dom.js").Children} */
function turnOf(state, decision) {
  const { aiming } = store.focus;
  const aimed = aiming === "nothing" ? undefined : aiming.action?.name;
  /** @param {Action} action */
  const digit = ({ name }) => state.hotkeys.indexOf(name) + 1 || undefined;
  const all = decision.actions.filter((action) => !action.walks).sort((a, b) => (digit(a) ?? 99) - (digit(b) ?? 99));
  const buttons = all.map((action) =>
    tall(action.icon ?? "", action.label, {
      "aria-disabled": action.refusal !== undefined,
      "aria-pressed": action.name === aimed,
      "aria-keyshortcuts": digit(action),
      title: [action.refusal, action.help].filter(Boolean).join("\n"),
      click: () => (action.name === aimed ? letGo() : press({ press: action.name })),
    }),
  );
  const end = { "aria-keyshortcuts": "E", click: () => order({ choose: "end-turn" }) };
  if (state.phase !== "exploring" || state.seat === "referee") {
    const strip = make(
      "div",
      { class: "strip", "data-key": "actions" },
      buttons,
      tall("lightbulb-on", t("Hint"), { "aria-keyshortcuts": "H", click: askForHint }),
    );
    return [strip, tall("check", t("End turn"), { ...end, class: "action primary" })];
  }
  const leader = thing(state.view, state.led_by)?.name.split(" ")[0];
  const words =
    leader !== undefined
      ? state.together
        ? t("Following %s", leader)
        : t("Follow %s", leader)
      : state.together
        ? t("Leading the party")
        : t("Going alone");
  const together = {
    "aria-pressed": state.together,
    "aria-keyshortcuts": "G",
    "data-key": "together",
    click: () => send({ together: !state.together }),
  };
  return [
    make(
      "div",
      { class: "strip", "data-key": "actions" },
      buttons,
      tall("timer-sand", t("Wait"), { ...end, title: t("Let a round go by") }),
    ),
    tall(state.together ? "account-group" : "walk", words, { ...together, class: "action broad" }),
  ];
}

/** @param {State} state @returns {import("./dom.js").Child} What can be done while it is not this player's turn. */
function meanwhile(state) {
  const standIns = claimed().filter((hero) => state.bots.includes(hero));
  if (standIns.length > 0)
    return button("account", t("Take over from the bot"), () => standIns.map((claim) => send({ claim })), "primary");
  if (store.me.role === "player" && claimed().length === 0 && !state.ending?.is_final) {
    const pick = () => {
      store.isPicking = true;
      changed();
    };
    return button("account-plus", t("Pick a hero"), pick, "primary");
  }
  const awaited = guestAt(state.waiting_for);
  if (awaited?.present === false && awaited.heroes.length > 0) {
    return button("robot", t("Let a bot play until %s is back", awaited.name), () =>
      awaited.heroes.map((hero) => send({ "stand-in": hero })),
    );
  }
  const hero = ownHero(state);
  return (
    hero &&
    make(
      "p",
      "muted",
      hero.standing ? t("It is not your turn.") : t("%s is down, and needs a friend's help.", hero.name),
    )
  );
}

/** @param {State} state */
export function showActions(state) {
  const bar = byId("actions");
  bar.hidden = !hasControls();
  bar.dataset.phase = state.phase;
  // The buttons wait until the others are seen to have finished.
  const isDue = !isCatchingUp() || state.phase === "exploring";
  const decision = isDue && state.decision?.question === undefined ? state.decision : undefined;
  const idle = !decision && [claimed(), state.bots, guestAt(state.waiting_for), ownHero(state), state.ending];
  fill(bar, [decision, state.hotkeys, state.together, state.led_by, state.phase, store.focus.aiming, idle], () =>
    decision ? turnOf(state, decision) : make("div", "idle", meanwhile(state)),
  );
  byId("tip").hidden = !decision || options.taught;
  const tip = matchMedia("(pointer: coarse)").matches
    ? t("Tap a square or a thing to see what would happen, and again to do it.")
    : t("Click the floor to walk there, and anything else to deal with it.");
  fill(byId("tip"), tip, () => tip);
}
