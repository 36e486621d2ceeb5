// The menu: this player's seats and standing answers, the options, and the keys.

import { button, make } from "./dom.js";
import { send } from "./intents.js";
import { chooseLanguage, chosenLanguage, language, t, translatable, translate } from "./language.js";
import { showJournal } from "./log.js";
import { dialog, showDialog } from "./notices.js";
import { options, setOptions } from "./options.js";
import { changed, store } from "./store.js";

const KEYS = [
  [translatable("Arrows, Enter"), translatable("Point at the board; do what a click would")],
  ["N, M, P", translatable("Point at the next thing; open its menu; show it to everyone")],
  [translatable("1 to 9"), translatable("An action, or a line of a menu")],
  ["E, H, G", translatable("End the turn; ask for a hint; go together or alone")],
  ["C, J, T", translatable("The character sheet; the journal; chat")],
  [translatable("Space, Escape"), translatable("Skip an animation; back out, or open this menu")],
  [translatable("Ctrl+Z"), translatable("Undo")],
];

/**
 * @template Value
 * @param {string} label @param {[string, Value][]} choices @param {Value} now @param {(value: Value) => unknown} pick
 */
function oneOf(label, choices, now, pick) {
  const all = choices.map(([words, value]) =>
    make(
      "label",
      {},
      make("input", { type: "radio", name: label, checked: value === now, change: () => pick(value) }),
      make("span", {}, words),
    ),
  );
  return make(
    "div",
    { class: "pair option", role: "radiogroup", "aria-label": label },
    make("span", {}, label),
    make("span", "choices", all),
  );
}

/** @param {string} label @param {"effects" | "music"} key */
function volume(label, key) {
  const input = () => {
    setOptions({ [key]: slider.valueAsNumber });
    changed();
  };
  const slider = make("input", { type: "range", min: 0, max: 1, step: 0.05, value: options[key], input });
  return make("label", "pair option", label, slider);
}

/** @param {string} label @param {"still" | "buzz"} key */
function onOrOff(label, key) {
  return oneOf(
    label,
    [
      [t("Off"), false],
      [t("On"), true],
    ],
    options[key],
    (value) => setOptions({ [key]: value }),
  );
}

export function languageChoice() {
  const chosen = chosenLanguage();
  // What was chosen at another game may not be on offer at this one.
  const now = !chosen || Object.hasOwn(language.languages, chosen) ? chosen : language.code;
  const all = Object.entries(language.languages).map(([code, name]) =>
    make("option", { value: code, lang: code.replaceAll("_", "-") }, name),
  );
  const list = make("select", { "aria-label": t("Language") }, new Option(t("The browser's"), ""), all);
  list.value = now;
  list.addEventListener("change", () => chooseLanguage(list.value));
  return make("label", "pair option", make("span", {}, t("Language")), list);
}

/** @param {State} state @returns {import("./dom.js").Children} */
function seatsOf({ monsters, standing, standing_labels: labels, heroes }) {
  /** @param {object} change */
  const set = (change) => send({ monsters: { ...store.state?.monsters, ...change } });
  /** @param {() => unknown} deed */
  const closing = (deed) => () => {
    dialog.close();
    deed();
    changed();
  };
  const pick = closing(() => Object.assign(store, { isPicking: true }));
  const rest = closing(() => heroes.map((hero) => send({ "stand-in": hero })));
  return [
    make(
      "div",
      "buttons",
      button("book-open-page-variant", t("Journal"), showJournal),
      button("account-group", t("Heroes and players"), pick),
      heroes.length > 0 && button("robot", t("Let a bot play for now"), rest),
      document.fullscreenEnabled &&
        button(
          "fullscreen",
          t("Fullscreen"),
          closing(() =>
            document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
          ),
        ),
    ),
    monsters && [
      oneOf(
        t("Monsters"),
        [
          [t("Me"), false],
          [t("A bot"), true],
        ],
        monsters.bot,
        (bot) => set({ bot }),
      ),
      oneOf(
        t("Their skill"),
        [
          [t("Careless"), "careless"],
          [t("Careful"), "careful"],
          [t("Expert"), "expert"],
        ],
        monsters.skill,
        (skill) => set({ skill }),
      ),
    ],
    Object.entries(standing).map(([key, isTaken]) =>
      make(
        "div",
        "pair option",
        isTaken ? t("%s, always", labels[key] ?? key) : t("%s, never", labels[key] ?? key),
        button(
          undefined,
          t("Ask again"),
          closing(() => send({ ask: key })),
        ),
      ),
    ),
  ];
}

/** @type {HTMLElement | undefined} */
let body;

/** Draws it again, if it is open. */
export function refreshMenu() {
  if (dialog.open && body?.isConnected) showMenu();
}

export function showMenu() {
  body = showDialog(
    t("Menu"),
    store.state && seatsOf(store.state),
    make("h4", {}, t("On this device")),
    languageChoice(),
    volume(t("Sounds"), "effects"),
    volume(t("Music"), "music"),
    oneOf(
      t("Animations"),
      [
        [t("Off"), 0],
        [t("Fast"), 0.4],
        [t("Normal"), 1],
      ],
      options.pace,
      (pace) => setOptions({ pace }),
    ),
    onOrOff(t("Less motion"), "still"),
    "vibrate" in navigator && onOrOff(t("Buzz on my turn"), "buzz"),
    make(
      "details",
      "pile",
      make("summary", {}, t("Keys")),
      KEYS.map(([keys, does]) => make("p", {}, make("b", "gold", translate(keys)), make("small", {}, translate(does)))),
    ),
  );
}
