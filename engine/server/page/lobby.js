// Picking heroes, before the game or in the middle of it.

import { button, byId, fill, icon, image, make, portrait } from "./dom.js";
import { send } from "./intents.js";
import { t } from "./language.js";
import { playerOf } from "./party.js";
import { recruit } from "./recruiting.js";
import { showSheet } from "./sheet.js";
import { changed, claimed, hasControls, ownerOf, store, things } from "./store.js";

/** @param {boolean} isPicking */
function setPicking(isPicking) {
  store.isPicking = isPicking;
  changed();
}

/** @param {State} state @param {Token} hero */
function heroCard(state, hero) {
  const owner = ownerOf(hero.id);
  const isOwn = owner?.id === store.me.player;
  const take = async () => {
    const answer = await send(isOwn ? { release: hero.id } : { claim: hero.id });
    if (store.company.started) setPicking(answer.type !== "claimed");
  };
  const has = [
    hero.max_hp && t("%s {hit point|hit points}", hero.max_hp),
    ...[...hero.gear, ...hero.inventory].slice(0, 3).map((item) => item.name),
  ];
  const player = (owner || store.company.started) && playerOf(state, hero).name;
  const pick = button(undefined, isOwn ? t("Give up") : t("Play"), take, isOwn ? "" : "primary");
  const sheet = button(undefined, t("Sheet"), () => showSheet(hero.id));
  pick.setAttribute("aria-label", isOwn ? t("Give up %s", hero.name) : t("Play %s", hero.name));
  pick.dataset.key = `pick ${hero.id}`;
  sheet.setAttribute("aria-label", t("Sheet of %s", hero.name));
  return make(
    "article",
    { class: "hero-card", "aria-current": isOwn },
    portrait(hero),
    make(
      "div",
      "words",
      make("h3", {}, hero.name),
      make("small", {}, hero.description ?? has.filter(Boolean).join(" · ")),
      player && make("small", "hero", icon(state.bots.includes(hero.id) ? "robot" : "account"), player),
    ),
    hasControls() &&
      make(
        "div",
        "buttons",
        sheet,
        store.me.role === "player" && (isOwn || !store.company.taken.includes(hero.id)) && pick,
      ),
  );
}

/** @param {Guest} guest @returns {string} */
function doing({ name, role, recruiting, heroes }) {
  return recruiting
    ? t("%s (making a hero)", name)
    : role === "referee"
      ? t("%s (referee)", name)
      : heroes.length > 0
        ? name
        : t("%s (no hero yet)", name);
}

/** @param {State} state @returns {boolean} Whether it is shown, in place of the table. */
export function showLobby(state) {
  const { company, me } = store;
  const isNew = me.role === "player" && claimed().length === 0 && !state.ending?.is_final;
  const isShown = !company.started || (store.isPicking ?? isNew);
  byId("lobby").hidden = !isShown;
  if (!isShown) return false;
  const heroes = things(state.view, state.marching);
  fill(
    byId("lobby"),
    [company, heroes.map((hero) => ({ ...hero, at: 0, status: 0 })), state.bots, state.adventure],
    () => {
      const [present, isOwner] = [
        company.guests.filter((guest) => guest.present && guest.role !== "screen"),
        claimed().length > 0,
      ];
      const isMaking = present.some((guest) => guest.id === me.player && guest.recruiting);
      const start = button("play", t("Start the game"), () => send({ start: true }), "primary wide");
      start.disabled = !company.guests.some((guest) => guest.heroes.length > 0) && me.role !== "referee";
      const back = button(
        "arrow-left",
        isOwner || me.role === "referee" ? t("Back to the game") : t("Just watch"),
        () => setPicking(false),
        "wide",
      );
      const advice = company.started
        ? t("Pick a hero, %s. The game is under way, and you can step in.", me.name)
        : t("Pick a hero, %s. Start when everyone has one. Bots play the rest.", me.name);
      return [
        make(
          "div",
          { class: "scroll", "data-key": "lobby" },
          make(
            "header",
            {},
            state.adventure.art && image(state.adventure.art, "large"),
            make("h1", {}, state.adventure.name),
          ),
          make("p", "muted", me.role === "player" ? advice : t("The players pick their heroes.")),
          make(
            "div",
            "hero-cards",
            heroes.map((hero) => heroCard(state, hero)),
          ),
          company.may_recruit &&
            me.role === "player" &&
            button("account-plus", isMaking ? t("Go on making your hero") : t("Make a hero of your own"), () =>
              recruit("begin"),
            ),
          make("p", { class: "muted", role: "status" }, t("Here: %s", present.map(doing).join(", "))),
        ),
        hasControls() && make("footer", "buttons", company.started ? back : start),
      ];
    },
  );
  return true;
}
