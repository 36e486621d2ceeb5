// The meters, tracks and piles that packs describe.

import { css, make } from "./dom.js";
import { t } from "./language.js";

/** @param {Gauge} gauge @returns {string} */
function reading(gauge) {
  switch (gauge.shows) {
    case "figure":
      return gauge.value;
    case "meter":
      return t("%s of %s", gauge.value, gauge.max);
    case "track":
      return gauge.value > 0
        ? t("%s (%s of %s)", gauge.steps[gauge.value - 1], gauge.value, gauge.steps.length)
        : t("not begun");
    case "cards":
      return String(gauge.count);
  }
}

/** @param {Panel["parts"][number]} part */
function partOf(part) {
  const head = [make("span", {}, part.label), make("b", {}, reading(part))];
  if (part.shows === "cards" && part.cards.length > 0) {
    const cards = part.cards.map((card) => make("p", {}, card.name, make("small", {}, card.description)));
    return make("details", "pile", make("summary", "pair", head), cards);
  }
  const most = part.shows === "meter" ? part.max : part.shows === "track" ? part.steps.length : 0;
  const share = "value" in part && most > 0 ? Math.min(Math.max(Number(part.value) / most, 0), 1) : undefined;
  const bar =
    share !== undefined && make("span", { class: "bar", "--share": share, "--fill": css(part.color) ?? "var(--gold)" });
  return make("div", { title: part.help }, make("div", "pair", head), bar);
}

/** @param {Panel} panel */
export function panelOf({ title, parts }) {
  return make("section", "panel", make("h4", {}, title), parts.map(partOf));
}
