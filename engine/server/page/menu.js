// The menu: this player's seats and standing answers, the options, and the keys.

import { button, make } from "./dom.js";
import { send } from "./intents.js";
import { showJournal } from "./log.js";
import { dialog, showDialog } from "./notices.js";
import { options, setOptions } from "./options.js";
import { changed, store } from "./store.js";

const KEYS = [
  ["Arrows, Enter", "Point at the board; do what a click would"],
  ["N, M, P", "Point at the next thing; open its menu; show it to everyone"],
  ["1 to 9", "An action, or a line of a menu"],
  ["E, H, G", "End the turn; ask for a hint; go together or alone"],
  ["C, J, T", "The character sheet; the journal; chat"],
  ["Space, Escape", "Skip an animation; back out, or open this menu"],
  ["Ctrl+Z", "Undo"],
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

/** @type {[string, boolean][]} */
const ON_OR_OFF = [
  ["Off", false],
  ["On", true],
];

/** @param {State} state @returns {import("./dom.js").Children} */
function seatsOf({ monsters, standing, heroes }) {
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
      button("book-open-page-variant", "Journal", showJournal),
      button("account-group", "Heroes and players", pick),
      heroes.length > 0 && button("robot", "Let a bot play for now", rest),
      document.fullscreenEnabled &&
        button(
          "fullscreen",
          "Fullscreen",
          closing(() =>
            document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
          ),
        ),
    ),
    monsters && [
      oneOf(
        "Monsters",
        [
          ["Me", false],
          ["A bot", true],
        ],
        monsters.bot,
        (bot) => set({ bot }),
      ),
      oneOf(
        "Their skill",
        [
          ["Careless", "careless"],
          ["Careful", "careful"],
          ["Expert", "expert"],
        ],
        monsters.skill,
        (skill) => set({ skill }),
      ),
    ],
    Object.entries(standing).map(([key, isTaken]) =>
      make(
        "div",
        "pair option",
        `${key}, ${isTaken ? "always" : "never"}`,
        button(
          undefined,
          "Ask again",
          closing(() => send({ ask: key })),
        ),
      ),
    ),
  ];
}

export function showMenu() {
  showDialog(
    "Menu",
    store.state && seatsOf(store.state),
    make("h4", {}, "On this device"),
    volume("Sounds", "effects"),
    volume("Music", "music"),
    oneOf(
      "Animations",
      [
        ["Off", 0],
        ["Fast", 0.4],
        ["Normal", 1],
      ],
      options.pace,
      (pace) => setOptions({ pace }),
    ),
    oneOf("Less motion", ON_OR_OFF, options.still, (still) => setOptions({ still })),
    "vibrate" in navigator && oneOf("Buzz on my turn", ON_OR_OFF, options.buzz, (buzz) => setOptions({ buzz })),
    make(
      "details",
      "pile",
      make("summary", {}, "Keys"),
      KEYS.map(([keys, does]) => make("p", {}, make("b", "gold", keys), make("small", {}, does))),
    ),
  );
}
