// The side panel with the party, this player's gear, the packs' panels, and for the referee the rulings.

import { panelsOf } from "./actions.js";
import { button, byId, fill, healthBar, icon, iconButton, make, portrait, spoken } from "./dom.js";
import { panelOf } from "./gauges.js";
import { aim, order, send } from "./intents.js";
import { t } from "./language.js";
import { timeline } from "./playback.js";
import { listRow } from "./question.js";
import { belongings, showSheet } from "./sheet.js";
import { hasControls, ownerOf, ownHero, store, thing, things } from "./store.js";
import { openDrawer } from "./top.js";

/** @param {State} state @param {Token} hero
 * @returns {{name: string, label: string, isAway?: boolean}} Who plays it, and how that is read aloud. */
export function playerOf(state, hero) {
  const [owner, who] = [ownerOf(hero.id), spoken(hero)];
  const isOwn = owner?.id === store.me.player;
  if (state.bots.includes(hero.id)) {
    if (isOwn) return { name: t("a bot, for you"), label: t("%s, played by a bot, for you", who) };
    if (!owner) return { name: t("a bot"), label: t("%s, played by a bot", who) };
    return { name: t("a bot, for %s", owner.name), label: t("%s, played by a bot, for %s", who, owner.name) };
  }
  if (owner && !isOwn) {
    if (owner.present) return { name: owner.name, label: t("%s, played by %s", who, owner.name) };
    return { name: t("%s, away", owner.name), label: t("%s, played by %s, away", who, owner.name), isAway: true };
  }
  if (isOwn || state.heroes.includes(hero.id)) return { name: t("you"), label: t("%s, played by you", who) };
  if (store.company.taken.includes(hero.id)) return { name: t("the host"), label: t("%s, played by the host", who) };
  return { name: "", label: who };
}

/** @param {State} state @param {Token} token */
function member(state, token) {
  const notes = token.standing
    ? [...token.effects.map((effect) => effect.name), ...token.status].join(" · ")
    : t("Down");
  const player = playerOf(state, token);
  const head = make(
    "span",
    "head",
    make("b", {}, token.name),
    make("span", "muted", `${token.hp ?? ""} / ${token.max_hp ?? ""}`),
  );
  const who =
    player.name &&
    make(
      "small",
      player.isAway ? "bad" : "hero",
      icon(state.bots.includes(token.id) ? "robot" : "account"),
      player.name,
    );
  const inner = [portrait(token), make("span", "words", head, healthBar(token), who, make("small", "notes", notes))];
  const attributes = {
    class: "member",
    "data-key": token.id,
    "aria-current": state.phase === "fighting" && state.view.current === token.id,
  };
  if (!hasControls()) return make("div", attributes, inner);
  const label = [player.label, notes].join(". ");
  return make(
    "button",
    { ...attributes, type: "button", "aria-label": label, click: () => showSheet(token.id) },
    inner,
  );
}

/** @param {Ruling} ruling */
function rulingOf({ name, label, help, icon, thing, square }) {
  const click = () => (thing || square ? aim({ ruling: { name } }) : order({ rule: name }));
  return listRow({ label, look: { icon: icon ?? "gavel" } }, { title: help, click });
}

/** @param {State} state */
export function showParty(state) {
  const { view } = state;
  const members = things(view, state.marching).map((token) => timeline.asSeen(token));
  const acting = state.seat === "referee" ? thing(view, state.decision?.actor) : undefined;
  const own = acting ?? ownHero(state);
  const panels = panelsOf(state);
  const mayLead = state.phase === "exploring" && own && state.leaders.includes(own.id) && state.led_by !== undefined;
  const others = state.leaders.filter((hero) => hero !== own?.id);
  const seen = [...members, own].map((token) => token && { ...token, at: 0 });
  const shown = [
    seen,
    view.notes,
    panels,
    state.rulings,
    store.company.guests,
    state.bots,
    state.phase === "fighting" && view.current,
    mayLead,
    others,
  ];
  byId("party").classList.toggle("open", store.drawer === "party");
  fill(byId("party"), shown, () => {
    const lead = () => send({ march: [own?.id, ...state.marching.filter((hero) => hero !== own?.id)] });
    const has = own ? belongings(own) : [];
    return [
      make(
        "header",
        "buttons for-phone",
        make("h2", "wide", t("Party and gear")),
        iconButton("close", t("Close"), () => openDrawer(undefined)),
      ),
      make(
        "div",
        { class: "scroll list", "data-key": "party" },
        state.rulings.length > 0 && [make("h4", {}, t("Rulings")), state.rulings.map(rulingOf)],
        view.notes.map(({ label, value }) => [make("h4", {}, label), make("p", {}, value)]),
        acting && acting.side !== "heroes" && [make("h4", {}, t("Its turn")), member(state, acting)],
        make("h4", {}, t("Party")),
        members.map((token) => member(state, token)),
        mayLead && button("flag", t("Lead the party"), lead),
        things(view, others).map((hero) =>
          button("swap-horizontal", t("Play %s", hero.name), () => send({ lead: hero.id })),
        ),
        panels.map(panelOf),
        has.length > 0 && [make("h4", {}, t("%s has", own?.name)), has],
      ),
    ];
  });
}
