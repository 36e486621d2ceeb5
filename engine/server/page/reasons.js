// The odds of something that may be done and the dice of something that has been, each with its reasons.

import { css, emblem, make } from "./dom.js";
import { t } from "./language.js";

/** @param {Adjustment} adjustment @returns {string} Its figure in a few characters. */
function figure({ change, dice, value }) {
  const signed = value < 0 ? `−${-value}` : `+${value}`;
  const figures = {
    oppose: t("vs %s", dice),
    add: dice ? dice.replace(/^(?!-)/, "+") : signed,
    join: `+${dice}`,
    step: t("%s size", signed),
    replace: dice,
    multiply: `×${value}`,
    "at-least": t("min %s", value),
    immune: "×0",
  };
  return new Map(Object.entries(figures)).get(change) ?? "";
}

/** @param {string | number | undefined} number @param {string} label @param {string} style @param {string} source */
function line(number, label, style = "", source = "") {
  return make("div", "sum", make("b", style, number), make("span", {}, label), make("small", {}, source));
}

/** @param {Adjustment} adjustment @param {boolean} isRolled */
function reason(adjustment, isRolled) {
  const { change, value, dice, label, secret, pack_name: pack = "" } = adjustment;
  const lessens = change === "multiply" ? value < 1 : value < 0 || change === "immune" || change === "oppose";
  const words = isRolled && dice && change !== "replace" && change !== "join" ? t("%s (%s)", label, value) : label;
  return line(figure(adjustment), words, secret ? "magic" : lessens ? "bad" : "good", isRolled ? pack : "");
}

/** @param {Preview} preview @returns {string} The chance that it works, or nothing. */
export function percent({ check, resisted }) {
  return check?.chance === undefined
    ? ""
    : `${Math.round(100 * Math.abs(resisted ? 1 - check.chance : check.chance))}%`;
}

/** @param {Roll} roll @param {Adjustment[]} adjustments @param {boolean} isResisted
 * @returns {string} What is rolled, and what it has to reach. */
function needed({ label, dice, against }, adjustments, isResisted) {
  if (against === undefined || adjustments.some(({ change }) => change === "oppose")) {
    if (!isResisted) return dice;
    return label ? t("unless it makes %s: %s", label, dice) : t("unless it makes its roll: %s", dice);
  }
  if (!isResisted) return t("%s against %s", dice, against);
  return label
    ? t("unless it makes %s: %s against %s", label, dice, against)
    : t("unless it makes its roll: %s against %s", dice, against);
}

/** @param {Preview} preview @param {Route | undefined} route @returns {import("./dom.js").Children} */
export function odds(preview, route) {
  const { check, damage, resisted } = preview;
  /** @param {GameEvent} event @param {string} headline @param {string} detail */
  const part = (event, headline, detail) =>
    make(
      "div",
      {},
      make("strong", "gold", headline),
      make("small", "detail", detail),
      event.adjustments.map((one) => reason(one, false)),
    );
  const chance = percent(preview);
  const headline = resisted ? t("%s that it works", chance) : damage ? t("%s to hit", chance) : chance;
  const parts = [
    check?.roll && part(check, headline, needed(check.roll, check.adjustments, resisted)),
    damage?.roll &&
      (/^\d+$/.test(damage.roll.dice)
        ? part(damage, t("%s damage", Number(damage.mean?.toFixed(1))), "")
        : part(damage, t("%s damage", damage.mean?.toFixed(1)), t("on average, from %s", damage.roll.dice))),
  ];
  return [
    parts.some(Boolean) && make("div", "odds", parts),
    preview.uncertain && make("small", {}, t("A rule may yet change this")),
    [preview.warning, route?.danger].map((warning) => warning && make("p", "bad", warning)),
  ];
}

/** @param {Face[] | undefined} faces */
function ownDice(faces) {
  /** @param {Face} face */
  const one = (face) =>
    make(
      "span",
      { class: "face", role: "img", "aria-label": face.name, title: face.name, "--fill": css(face.color) },
      face.symbols.length > 0 && emblem({ icon: face.icon, art: face.art }, face.name),
    );
  return faces && make("div", "faces", faces.map(one));
}

/** @param {GameEvent} event @returns {import("./dom.js").Children} How a check or a hit came to its total. */
export function working({ roll, adjustments, health }) {
  if (!roll) return [];
  const { result = 0, total = 0, against, dice, faces, label } = roll;
  const reasons = adjustments.map((one) => reason(one, true));
  if (health !== undefined) {
    const what = [faces.length > 0 && dice, label].filter(Boolean).join(", ");
    return [ownDice(roll.shown), line(result, what), reasons, line(total, t("damage"), "gold")];
  }
  const fallen = faces.length > 1 && !roll.shown ? `${dice}: ${faces.join(", ")}` : dice;
  const [alone, compared] = roll.counted
    ? [t("counted"), t("counted, against %s", against)]
    : [t("in all"), t("in all, against %s", against)];
  return [
    ownDice(roll.shown),
    line(roll.counted ? "" : result, fallen),
    reasons,
    ownDice(roll.opposing),
    line(total, against === undefined ? alone : compared, "gold"),
  ];
}
