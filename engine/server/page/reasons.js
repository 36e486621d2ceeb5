// The odds of something that may be done and the dice of something that has been, each with its reasons.

import { css, emblem, make } from "./dom.js";

/** @param {Adjustment} adjustment @returns {string} Its figure in a few characters. */
function figure({ change, dice, value }) {
  const signed = value < 0 ? `−${-value}` : `+${value}`;
  const figures = {
    oppose: `vs ${dice}`,
    add: dice ? dice.replace(/^(?!-)/, "+") : signed,
    join: `+${dice}`,
    step: `${signed} size`,
    replace: dice,
    multiply: `×${value}`,
    "at-least": `min ${value}`,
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
  const { change, value, dice, label, secret, pack } = adjustment;
  const lessens = change === "multiply" ? value < 1 : value < 0 || change === "immune" || change === "oppose";
  const words = isRolled && dice && change !== "replace" && change !== "join" ? `${label} (${value})` : label;
  return line(figure(adjustment), words, secret ? "magic" : lessens ? "bad" : "good", isRolled ? pack : "");
}

/** @param {Preview} preview @returns {string} The chance that it works, or nothing. */
export function percent({ check, resisted }) {
  return check?.chance === undefined
    ? ""
    : `${Math.round(100 * Math.abs(resisted ? 1 - check.chance : check.chance))}%`;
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
  const isOpposed = check?.adjustments.some(({ change }) => change === "oppose");
  const against = check?.roll?.against === undefined || isOpposed ? "" : ` against ${check.roll.against}`;
  const roller = resisted ? `unless it makes ${check?.roll?.label ?? "its roll"}: ` : "";
  const aim = resisted ? " that it works" : damage ? " to hit" : "";
  const parts = [
    check?.roll && part(check, percent(preview) + aim, roller + check.roll.dice + against),
    damage?.roll &&
      (/^\d+$/.test(damage.roll.dice)
        ? part(damage, `${Number(damage.mean?.toFixed(1))} damage`, "")
        : part(damage, `${damage.mean?.toFixed(1)} damage`, `on average, from ${damage.roll.dice}`)),
  ];
  return [
    parts.some(Boolean) && make("div", "odds", parts),
    preview.uncertain && make("small", {}, "A rule may yet change this"),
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
    return [ownDice(roll.shown), line(result, what), reasons, line(total, "damage", "gold")];
  }
  const fallen = faces.length > 1 && !roll.shown ? `${dice}: ${faces.join(", ")}` : dice;
  const verdict = `${roll.counted ? "counted" : "in all"}${against === undefined ? "" : `, against ${against}`}`;
  return [
    ownDice(roll.shown),
    line(roll.counted ? "" : result, fallen),
    reasons,
    ownDice(roll.opposing),
    line(total, verdict, "gold"),
  ];
}
