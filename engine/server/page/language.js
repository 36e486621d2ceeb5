// The page's own text, in the guest's language. What the host sends is in that language already.

import { recall, remember } from "./options.js";

/** Milliseconds to wait for the host's words. */
const PATIENCE = 10_000;
const COUNTED = /\{([^{}|%]*)\|([^{}%]*)\}/g;
/** A per cent sign, a blank, a translation's choice or form, or the source's singular and plural. */
const PIECE = /%%|%s|%([1-9])(?:\$s)?|\{%([1-9])([|:])([^{}]*)\}|\{([^{}|%]*)\|([^{}%]*)\}/g;

/** @typedef {string | number | undefined} Argument */

/** @type {Words} */
export let language = { code: "en", languages: { en: "English" }, lines: {}, plurals: {} };
let fetches = 0;

/** @returns {string} The code that was chosen on this device, or nothing to go by the browser. */
export function chosenLanguage() {
  return recall("language") ?? "";
}

/** The page comes back to its seat. @param {string} code */
export function chooseLanguage(code) {
  remember("language", code);
  location.reload();
}

/** If the host does not answer, the language stays as it was. */
export async function fetchLanguage() {
  fetches += 1;
  const [place, lang] = [fetches, chosenLanguage() || navigator.languages.join(",")];
  try {
    const response = await fetch(`words?${new URLSearchParams({ lang })}`, { signal: AbortSignal.timeout(PATIENCE) });
    const words = response.ok && (await response.json());
    if (words && place === fetches) language = { lines: {}, plurals: {}, ...words };
  } catch {
    // The socket will say if the line is down.
  }
  document.documentElement.lang = language.code.replaceAll("_", "-");
}

/** @param {Argument} value @returns {number | undefined} */
function countOf(value) {
  return String(value).trim() !== "" && Number.isFinite(Number(value)) ? Number(value) : undefined;
}

/** @param {Argument} value @param {string} plurals @returns {number} The form that it takes. What is no number takes the first. */
function formOf(value, plurals) {
  const count = countOf(value);
  if (count === undefined) return 0;
  const whole = Number.isInteger(count) ? Math.abs(count) : 2;
  return Number(plurals[whole < 200 ? whole : 100 + (whole % 100)] ?? count !== 1);
}

/** An argument is only ever copied, so blanks in it stay as they are.
 * @param {string} template @param {Argument[]} values @param {string} plurals
 * @returns {{text: string, counted?: Argument}} With the argument that its plural goes by. */
function filled(template, values, plurals = "") {
  let [next, last] = [0, -1];
  /** @type {Argument} */
  let counted;
  const text = template.replace(PIECE, (written, place, about, sign, choices, one, many) => {
    if (written === "%%") return "%";
    if (sign === ":") return String(values[about - 1] ?? "");
    if (sign === "|") return choices.split("|", formOf(values[about - 1], plurals) + 1).at(-1);
    if (one === undefined) {
      last = place ? place - 1 : next++;
      return String(values[last] ?? "");
    }
    const count = countOf(values[last]);
    counted ??= count;
    return count === undefined ? written : count === 1 ? one : many;
  });
  return { text, counted };
}

/**
 * A whole sentence, with `%s` for each blank. `{square|squares}` goes by the number in the blank before it.
 * The template must be a plain string literal, for `scripts/text/gather.py` to find.
 * @param {string} template @param {Argument[]} values @returns {string}
 */
export function t(template, ...values) {
  const source = filled(template, values);
  const id = /%[s1-9]/.test(template) ? template.replace(COUNTED, "$1") : template;
  if (!Object.hasOwn(language.lines, id)) return source.text;
  const [forms, plurals] = [language.lines[id], Object.hasOwn(language.plurals, id) ? language.plurals[id] : ""];
  const form = forms[Math.min(formOf(source.counted, plurals), forms.length - 1)];
  return form ? filled(form, values, plurals).text : source.text;
}

/** Marks the text of a constant, which is made before the language is known. @param {string} text @returns {string} */
export function translatable(text) {
  return text;
}

/** @param {string} text What `translatable` has marked. @returns {string} */
export function translate(text) {
  return t(text);
}
