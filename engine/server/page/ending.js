// The end of a dungeon: how it went for each hero, and what can be done now.

import { button, icon, make, portrait } from "./dom.js";
import { undo } from "./intents.js";
import { t, translatable, translate } from "./language.js";
import { hasControls, things } from "./store.js";

const OUTCOMES = new Map([
  ["victory", ["trophy", translatable("Victory"), "gold"]],
  ["defeat", ["grave-stone", translatable("Defeat"), "bad"]],
]);
/** @type {[keyof Score, string][]} */
const COLUMNS = [
  ["felled", translatable("Foes felled")],
  ["dealt", translatable("Dealt")],
  ["best_blow", translatable("Best blow")],
  ["taken", translatable("Taken")],
  ["falls", translatable("Falls")],
];

/** @param {State} state @param {Ending} ending @param {import("./question.js").Asking} [asking] In a campaign the way on is a choice.
 * @returns {import("./dom.js").Children} */
export function endingOf(state, { outcome, scores, rounds, is_final }, asking) {
  const [image, title, style] = OUTCOMES.get(outcome) ?? ["timer-sand", translatable("Nobody can go on"), "muted"];
  const isWhole = is_final && outcome === "victory";
  const line = isWhole
    ? t("%s, in round %s", state.adventure.name, rounds)
    : t("%s, in round %s", state.view.title, state.view.round);
  const rows = things(state.view, state.marching).map((hero) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, make("div", {}, portrait(hero), hero.name)),
      COLUMNS.map(([key]) => make("td", {}, scores[hero.id]?.[key] ?? 0)),
    ),
  );
  const onward = (state.decision ?? state.party_question)?.options.map(({ id, label }, place) => {
    const words = [label, ...(asking?.backers?.(id) ?? [])].join(" · ");
    return (
      asking?.answer &&
      button("flag", words, () => asking.answer?.({ choose: id }), place === 0 && !asking.isAnothers ? "primary" : "")
    );
  });
  const mayUndo = hasControls() && outcome !== "victory" && (state.may_undo || state.may_ask_undo);
  return [
    make("header", `ending ${style}`, icon(image), make("h2", {}, translate(title)), make("p", "voice muted", line)),
    make(
      "div",
      "scroll",
      make(
        "table",
        "scores",
        make(
          "tr",
          {},
          make("td", {}),
          COLUMNS.map(([, label]) => make("th", { scope: "col" }, translate(label))),
        ),
        rows,
      ),
    ),
    is_final && make("small", {}, t("That is the end. The host can start another game.")),
    asking?.note && make("small", {}, asking.note),
    make("div", "buttons", onward, mayUndo && button("undo", t("Undo the last choice"), () => undo(state))),
  ];
}
