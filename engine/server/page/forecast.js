// The card that says what is pointed at, and what a second tap would do.

import { canvas } from "./brush.js";
import { camera, clamp, toCanvas } from "./camera.js";
import { button, byId, fill, iconButton, make } from "./dom.js";
import { centre } from "./geometry.js";
import { send } from "./intents.js";
import { t } from "./language.js";
import { say } from "./notices.js";
import { commit, menuAt, pointAt } from "./pointing.js";
import { odds, percent } from "./reasons.js";
import { store } from "./store.js";

/** @param {Click} click @returns {string | undefined} What the button that commits it says. */
function deedOf({ intent, route, tooltip }) {
  if (tooltip?.line?.[0] === "action") return tooltip.line[1];
  if (intent.menu) return t("Options");
  if (route) return t("Walk %s", route.path.length);
  if (typeof intent.send === "object" && intent.send.lead) return t("Go first with this hero");
  return intent.send || (intent.aim && intent.aim !== "nothing") ? t("Pick this") : undefined;
}

/** Advice tells a mouse what a click would do, unless it is that a walk goes too far.
 * @param {import("./store.js").Pointed} pointed @param {Click} click @returns {boolean} */
function isAboutClicking({ at }, { tooltip, route }) {
  const end = `${route?.path.at(-1)}`;
  return tooltip?.line?.[0] === "hint" && end !== `${at}` && store.state?.moves[end] !== "far";
}

/** @param {import("./store.js").Pointed} pointed @param {Click} click @returns {import("./dom.js").Child} */
function contents(pointed, click) {
  const { tooltip, preview, route } = click;
  const [tone, line] = tooltip?.line ?? [];
  const [isTouch, deed] = [pointed.by === "touch", deedOf(click)];
  const figures = tooltip?.figures.map(([label, value]) => make("span", {}, make("b", {}, label), ` ${value} `));
  const point = () => {
    send({ point: pointed.at });
    pointAt(undefined, "touch");
  };
  return [
    make(
      "div",
      "scroll",
      tooltip?.title && make("h3", {}, tooltip.title),
      line &&
        !(isTouch && (tone === "action" || isAboutClicking(pointed, click))) &&
        make("p", { action: "strong", hint: "gold" }[tone ?? ""] ?? "muted", line),
      odds(preview, route),
      figures?.length ? make("p", "figures", figures) : "",
      tooltip?.about.map((about) => make("small", {}, about)),
    ),
    isTouch &&
      make(
        "div",
        "buttons",
        deed && button(undefined, deed, commit, "primary wide"),
        !click.intent.menu && (pointed.thing || store.state?.rulings.length)
          ? iconButton("dots-horizontal", t("All options"), () => menuAt(pointed))
          : "",
        iconButton("map-marker", t("Point here for all to see"), point),
        iconButton("close", t("Close"), () => pointAt(undefined, "touch")),
      ),
  ];
}

/** @param {State} state */
export function showForecast({ view }) {
  const [card, { pointed }] = [byId("forecast"), store];
  const click = pointed?.click;
  card.hidden = !pointed || !click || (pointed.by !== "touch" && !click.tooltip);
  byId("stage").classList.toggle("previewing", !card.hidden && pointed?.by === "touch");
  if (!pointed || !click || card.hidden) return;
  if (
    fill(card, [pointed.at, pointed.by, { ...click, id: 0 }], () => contents(pointed, click)) &&
    pointed.by !== "mouse"
  ) {
    const { tooltip, preview, route } = click;
    say(
      [
        tooltip?.title,
        t("column %s, row %s", ...pointed.at),
        tooltip?.line?.[1] ?? deedOf(click),
        percent(preview),
        route?.danger,
      ]
        .filter(Boolean)
        .join(". "),
    );
  }
  // It never covers what it is about, which has to be tapped again.
  const [x, y] = toCanvas(centre(view.grid, pointed.at));
  const [width, height, gap] = [canvas.clientWidth, canvas.clientHeight, camera.size * 0.6];
  const isBeside = width > 700 && pointed.by !== "touch";
  card.classList.toggle("touch", pointed.by === "touch");
  card.style.maxHeight = `${isBeside ? height - 16 : Math.max(y, height - y) - gap - 8}px`;
  const right = x + gap + card.offsetWidth < width - 8 ? x + gap : x - gap - card.offsetWidth;
  const left = isBeside ? right : clamp(x - card.offsetWidth / 2, 6, width - card.offsetWidth - 6);
  const top = isBeside
    ? clamp(y - gap, 8, height - card.offsetHeight - 8)
    : y > height / 2
      ? 6
      : height - card.offsetHeight - 6;
  card.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
}
