// Making the page's elements. Text only ever goes in as text.

import { icons, isPainting, picture } from "./files.js";
import { t } from "./language.js";
import { nameOf, store } from "./store.js";

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {Array<Child>} Children */

/** @param {string} id @returns {HTMLElement} */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Child} child @returns {(Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === false || child === null || child === undefined || child === "") return [];
  return [child instanceof Node ? child : String(child)];
}

/**
 * An element. A function among its attributes listens for that event, and a name that begins `--` is a CSS variable.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} attributes Or its class.
 * @param {Children} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (value === undefined || value === "" || (value === false && !name.startsWith("aria-"))) continue;
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills an element afresh if what it shows has changed. The keyboard, and whatever has a `data-key` and is scrolled, stay
 * where they were.
 * @param {HTMLElement} element @param {unknown} shown @param {() => Child} build
 * @returns {boolean} Whether it has changed.
 */
export function fill(element, shown, build) {
  const key = JSON.stringify([store.edition, shown]);
  if (drawn.get(element) === key) return false;
  drawn.set(element, key);
  /** @param {Element | null} one */
  const keyOf = (one) => one?.getAttribute("data-key") ?? one?.getAttribute("aria-label") ?? one?.textContent;
  const focused = element.contains(document.activeElement) ? keyOf(document.activeElement) : undefined;
  const keyed = () => [...element.querySelectorAll("[data-key]")];
  const scrolled = new Map(keyed().map((one) => [keyOf(one), { left: one.scrollLeft, top: one.scrollTop }]));
  element.replaceChildren(...nodes(build()));
  for (const one of keyed()) one.scrollTo(scrolled.get(keyOf(one)));
  if (focused !== undefined) {
    const again = [...element.querySelectorAll("button, input")].find((one) => keyOf(one) === focused);
    const next = again ?? element.querySelector("button, input") ?? byId("board");
    /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
  }
  return true;
}

/** @param {string | undefined} name @returns {SVGElement} */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", icons[name ?? ""] ?? icons["gesture-tap"]);
  svg.append(path);
  return svg;
}

/** @param {string | undefined} image @param {string} label @param {() => unknown} click @param {string} style */
export function button(image, label, click, style = "") {
  return make("button", { type: "button", class: style, click }, image && icon(image), make("span", {}, label));
}

/** @param {string} image @param {string} label @param {() => unknown} click @param {string} style */
export function iconButton(image, label, click, style = "") {
  return make(
    "button",
    { type: "button", class: `tool ${style}`, "aria-label": label, title: label, click },
    icon(image),
  );
}

/** @param {Rgb | undefined} color @returns {string | undefined} */
export function css(color) {
  return color && `rgb(${color.join(" ")})`;
}

/** @param {string} art @param {string} form @returns {HTMLImageElement} */
export function image(art, form = "usual") {
  const element = make("img", { alt: "", class: isPainting(art) ? "painting" : "" });
  picture(art, form).loaded.then((loaded) => loaded && element.setAttribute("src", loaded.src));
  return element;
}

/** Its art, or else its icon, or else the first letter of its name.
 * @param {Look | undefined} look @param {string} name */
export function emblem(look, name) {
  const inner = look?.art ? image(look.art) : look?.icon && icons[look.icon] ? icon(look.icon) : [...name][0];
  return make("span", { class: "emblem", "aria-hidden": true, "--ink-of": css(look?.color) }, inner);
}

/** @param {Token} token @returns {string} The name of its side's colour. */
export function sideOf(token) {
  if (!token.creature) return "gold";
  return token.side === "heroes" ? "hero" : token.side && token.side !== "neutral" ? "bad" : "neutral";
}

/** @param {Token} token */
export function portrait(token) {
  const number = token.creature && token.number && make("b", {}, token.number);
  const style = `portrait of-${sideOf(token)} ${token.standing ? "" : "down"}`;
  return make("span", { class: style, "aria-hidden": true }, emblem(token.look, token.name), number);
}

/** @param {number} share From 0 to 1. @returns {string} The name of a colour. */
export function healthColor(share) {
  return share > 0.5 ? "good" : share > 0.25 ? "gold" : "bad";
}

/** @param {Token} token */
export function healthBar(token) {
  const share = Math.min(Math.max((token.hp ?? 0) / (token.max_hp || 1), 0), 1);
  return (
    token.max_hp !== undefined &&
    make("span", { class: "bar", "--share": share, "--fill": `var(--${healthColor(share)})` })
  );
}

/** @param {Token} token @returns {string} */
export function spoken(token) {
  return token.max_hp === undefined ? nameOf(token) : t("%s, %s of %s", nameOf(token), token.hp, token.max_hp);
}
