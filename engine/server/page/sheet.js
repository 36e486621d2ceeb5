// A character sheet, and what a creature has with it.

import { healthBar, make, portrait } from "./dom.js";
import { panelOf } from "./gauges.js";
import { openMenu, send } from "./intents.js";
import { t } from "./language.js";
import { dialog, showDialog } from "./notices.js";
import { listRow } from "./question.js";
import { hasControls, nameOf, store, thing } from "./store.js";

/** An item that is carried opens its menu. @param {Token} token @returns {import("./dom.js").Children} */
export function belongings(token) {
  const all = [...token.gear, ...token.inventory, ...token.effects];
  /** @param {Badge} badge */
  const sort = (badge) => `${badge.name} ${badge.stowed} ${badge.id === undefined}`;
  const firsts = all.filter((badge) => badge === all.find((other) => sort(other) === sort(badge)));
  return firsts.map((badge) => {
    const count = all.filter((other) => sort(other) === sort(badge)).length;
    const remark = [count > 1 && `×${count}`, badge.remaining, badge.stowed && t("stowed")].filter(Boolean).join(" · ");
    const click = () => {
      dialog.close();
      openMenu({ item: badge.id });
    };
    const row = { label: badge.name, remark, help: badge.description, look: badge.look ?? { icon: "sack" } };
    return listRow(
      row,
      badge.id && hasControls() ? { click } : { class: "row plain", tabindex: -1, "aria-disabled": true },
    );
  });
}

/** @param {string} id */
export async function showSheet(id) {
  const sheet = await send({ sheet: id });
  const token = store.state && thing(store.state.view, id);
  if (sheet.type !== "sheet" || !token) return;
  const sections = [...new Set(sheet.lines.map((line) => line.section))].map((section) => {
    const lines = sheet.lines.filter((line) => line.section === section);
    const shown = lines.map(({ label, value, help }) => [
      make("div", "pair", make("span", {}, label), make("b", {}, value)),
      help && make("small", {}, help),
    ]);
    return make("section", "panel", make("h4", {}, section), shown);
  });
  const has = belongings(token);
  const health =
    token.max_hp !== undefined && make("b", {}, t("%s / %s {hit point|hit points}", token.hp, token.max_hp));
  showDialog(
    nameOf(token),
    make(
      "div",
      "member",
      portrait(token),
      make(
        "div",
        "words",
        health,
        healthBar(token),
        make("small", {}, token.status.join(" · ")),
        make("small", {}, token.description),
      ),
    ),
    make(
      "div",
      "columns",
      sections,
      sheet.panels.map(panelOf),
      has.length > 0 && make("section", "panel list", make("h4", {}, t("Has")), has),
    ),
  );
}
