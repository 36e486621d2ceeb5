// Each guest reads the game in their own language, and none of the page's text escapes translation or is cut off.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkTypes, DESKTOP, evening, PHONE, press, stateOf, tapSquare, until } from "./support.js";

const MARKUP = "<img src=x id=mark>";
const PANTRY = `name: The Pantry
map: |
  #########
  #...#...#
  #.......#
  #...#...#
  #########
party:
  - { is: dungeon-squad:bruna, at: [2, 2], hp: 200 }
  - { is: dungeon-squad:fennick, at: [1, 1], hp: 200 }
things:
  - { id: door, is: core:door, at: [4, 2] }
  - { id: foe, is: dungeon-squad:goblin, at: [5, 2], hp: 200 }
triggers:
  - when: start
    run:
      - teach
      - say: It smells of gravy.
      - shop: { text: A mouse has things to sell., wares: [dungeon-squad:healing-potion] }
`;
const SHEETS = readFileSync(new URL("../../../mods/dungeon-squad/content/heroes.yaml", import.meta.url), "utf8");
// A hero whose name is picked from a list has that one name for every reader.
const HEROES_NAMES = SHEETS.match(/names: \[(.*)\]/)[1].split(", ");
const FILES = {
  "own/pack.yaml": "id: own\nversion: 1.0.0\napi: 1\nrequires: [dungeon-squad]\n",
  "own/dungeons/pantry.yaml": PANTRY,
  "mods/words/pack.yaml": "id: words\nversion: 1.0.0\napi: 1\n",
};

/** A PO file. A line with a count is given as its plural, and then its forms. */
function po(name, rule, lines) {
  const header = `Content-Type: text/plain; charset=UTF-8\nPlural-Forms: ${rule}\nX-Language-Name: ${name}\n`;
  const entries = Object.entries({ "": header, ...lines }).map(([id, words]) => {
    const fields = Array.isArray(words)
      ? words.map((form, place) => [place === 0 ? "msgid_plural" : `msgstr[${place - 1}]`, form])
      : [["msgstr", words]];
    return [["msgid", id], ...fields].map(([key, text]) => `${key} ${JSON.stringify(text)}\n`).join("");
  });
  return entries.join("\n");
}

const spanish = (lines) => po("Español", "nplurals=2; plural=(n != 1);", lines);
const CONTROLS = {
  "Your name": "Tu nombre",
  Join: "Entrar",
  "Play %s": "Jugar con %s",
  "Start the game": `Empezar ${MARKUP}`,
  "Story and chat": "Relato y charla",
  "%s, %s of %s": "%2 de %3 para %1",
  Menu: "Menú",
  Language: "Idioma",
  "The browser's": "El del navegador",
};

const languageOf = (page) => page.locator("html").getAttribute("lang");
const leaveShop = (page) => page.locator("#prompt > .buttons button").first().click();

test("two guests read one game in two languages, through a saved file and a change of language", async (t) => {
  const night = await evening(t, {
    ...FILES,
    "mods/words/lang/delvekit/es.po": spanish(CONTROLS),
    "mods/words/lang/dungeon-squad/es.po": spanish({ "Tip: %s": `Consejo ${MARKUP}: %s` }),
  });
  const { links } = await night.host("own", "--mods", "mods", "--seed", "1");
  const ana = await night.guest(links.players, { ...DESKTOP, locale: "es-MX" });
  assert.equal(await ana.getByLabel("Idioma").locator(":checked").textContent(), "El del navegador");
  await ana.getByLabel("Tu nombre").fill("Ana");
  await press(ana, "Entrar");
  const bob = await night.guest(links.players, DESKTOP, "Bob");
  assert.deepEqual([await languageOf(ana), await languageOf(bob)], ["es", "en"]);
  await press(ana, "Jugar con Bruna");
  await press(bob, "Play Fennick");
  await bob.getByRole("button", { name: "Give up Fennick" }).waitFor();
  await press(ana, `Empezar ${MARKUP}`);
  await leaveShop(ana);

  const told = (page, words) => page.locator("#log").getByText(words).first().waitFor();
  await told(ana, `Consejo ${MARKUP}: `);
  await told(bob, "Tip: Pick a square");
  await ana.getByRole("complementary", { name: "Relato y charla" }).waitFor();
  await bob.getByRole("complementary", { name: "Story and chat" }).waitFor();
  await ana.getByRole("button", { name: /^200 de \d+ para Bruna$/ }).waitFor();
  await bob.getByRole("button", { name: /^Bruna, 200 of \d+$/ }).waitFor();
  assert.equal(await ana.locator("#mark").count(), 0);

  await press(ana, "Menú");
  night.write("mods/words/lang/delvekit/es.po", spanish({ ...CONTROLS, Menu: "Ajustes", "Story and chat": "Crónica" }));
  await ana.getByRole("dialog", { name: "Ajustes" }).waitFor();
  await ana.keyboard.press("Escape");
  await ana.getByRole("complementary", { name: "Crónica" }).waitFor();
  night.write("mods/words/lang/dungeon-squad/es.po", spanish({ "Tip: %s": "Truco: %s" }));
  await told(ana, "Truco: ");
  await told(bob, "Tip: Pick a square");

  await press(bob, "Menu");
  await bob.getByRole("dialog").getByLabel("Language").selectOption({ label: "Español" });
  await told(bob, "Truco: ");
  assert.deepEqual([await languageOf(bob), (await stateOf(bob)).heroes], ["es", ["fennick"]]);
  await press(bob, "Ajustes");
  await bob.getByRole("dialog").getByLabel("Idioma").selectOption({ label: "El del navegador" });
  await told(bob, "Tip: Pick a square");
  assert.deepEqual([await languageOf(bob), (await stateOf(bob)).heroes], ["en", ["fennick"]]);
  checkTypes(night);
});

test("blanks and counts follow the language, and without its words the page is in English", async (t) => {
  const rule = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);";
  const night = await evening(t, {
    ...FILES,
    "mods/words/lang/delvekit/ru.po": po("Русский", rule, {
      "%s hit point": ["%s hit points", "%s очко", "%s очка", "%s очков"],
      "%s of %s": "%2$s {%2|часть|части}, %1 %%",
      "%s has": "{%1:dative} {%1|дан|f=дана}",
    }),
  });
  const { links } = await night.host("own", "--mods", "mods");
  const page = await night.guest(links.players, { ...PHONE, locale: "ru" });
  const worded = async (...calls) => {
    await page.locator("#name").waitFor();
    return page.evaluate(async (calls) => {
      const language = await import("./page/language.js");
      return calls.map((call) => language.t(...call));
    }, calls);
  };
  const points = (...counts) => worded(...counts.map((count) => ["%s {hit point|hit points}", count]));
  assert.equal(
    `${await points(1, 3, 11, 221, 1012, -1, 0.5)}`,
    "1 очко,3 очка,11 очков,221 очко,1012 очков,-1 очко,0.5 очка",
  );
  assert.deepEqual(
    await worded(
      ["%s of %s", "%2 $& {a|b}", 1],
      ["%s of %s", 2, 5],
      ["%s has", "Аня"],
      ["%s {inch|inches}", 21],
      ["constructor"],
    ),
    ["1 часть, %2 $& {a|b} %", "5 части, 2 %", "Аня дан", "21 inches", "constructor"],
  );
  await page.route(/\/words\?/, (route) => route.abort());
  await page.reload();
  assert.deepEqual([await points(1, 21), await languageOf(page)], [["1 hit point", "21 hit points"], "en"]);
});

/** What can be read on the page that is not in the made-up language, and whatever is cut off. */
function faultsOf(page) {
  return page.evaluate(async () => {
    const { language } = await import("./page/language.js");
    const shown = [document.body, ...document.body.querySelectorAll("*")].filter((one) => one.checkVisibility());
    // Beside each reason for a roll is the id of the pack that it comes from.
    const texts = shown
      .filter((one) => !one.matches(".sum > small"))
      .flatMap((one) => [
        ...[...one.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
        ...["aria-label", "title", "placeholder"].map((name) => one.getAttribute(name) ?? ""),
      ]);
    const hasEscaped = (text) => {
      let depth = 0;
      const outside = [...text].map((letter) => {
        depth += Number(letter === "«") - Number(letter === "»");
        return depth > 0 ? " " : letter;
      });
      const rest = outside.join("").replace(/\bAnn\b|\b\d*d\d+\w*/g, "");
      return /\p{L}{2}/u.test(rest) && !Object.values(language.languages).includes(text);
    };
    const isClipped = (one) => {
      const { overflowX, overflowY } = getComputedStyle(one);
      return (
        (/hidden|clip/.test(overflowX) && one.scrollWidth > one.clientWidth + 1) ||
        (/hidden|clip/.test(overflowY) && one.scrollHeight > one.clientHeight + 1)
      );
    };
    const spills = (one) => one.matches("button") && one.scrollWidth > one.clientWidth + 1;
    const worded = shown.filter((one) => one.textContent.trim() && !one.matches(".unseen"));
    return [
      ...[...new Set(texts)].filter(hasEscaped).map((text) => `not translated: ${text}`),
      ...worded.filter((one) => isClipped(one) || spills(one)).map((one) => `cut off: ${one.outerHTML.slice(0, 200)}`),
    ];
  });
}

test("in the made-up language a phone shows nothing untranslated, and nothing cut off", async (t) => {
  const night = await evening(t, FILES);
  for (const target of ["delvekit", "core", "dungeon-squad"])
    night.run("translate", target, "--lang", "en-XA", "--into", "mods/words");
  night.run("translate", "own", "--lang", "en-XA");
  const { links } = await night.host("own", "--mods", "mods", "--seed", "1");
  const page = await night.guest(links.players, { ...PHONE, locale: "en-XA" }, undefined, { pace: 0, still: true });
  const faults = new Map();
  /** Waits for a part of the page, and notes where each fault was first seen. */
  const look = async (where, selector) => {
    await page.locator(selector).first().waitFor();
    for (const fault of await faultsOf(page)) faults.set(fault, faults.get(fault) ?? where);
    for (const name of HEROES_NAMES) faults.delete(`not translated: ${name}`);
  };
  const tap = (selector) => page.locator(selector).first().tap();
  const close = () => tap("dialog > header button");

  await look("joining", "#name");
  assert.equal(await languageOf(page), "en-XA");
  await page.locator("#name").fill("Ann");
  await tap("#gate button");
  await look("the lobby", ".hero-card");
  await tap("#lobby > .scroll > button");
  await look("a new hero", "dialog .asking");
  await tap("dialog .body > .buttons:last-child button:last-child");
  await tap("[data-key='pick bruna']");
  await look("the lobby", ".hero-card[aria-current=true]");
  await tap("#lobby footer button");

  await look("the story", "#tale");
  await tap("#tale button");
  await look("a question", "#prompt .asking");
  await leaveShop(page);
  await look("exploring", "#tip");
  await tapSquare(page, [3, 2]);
  await look("a walk", "#forecast .primary");
  await tap("#forecast .primary");
  await until("Bruna walks", async () => `${(await stateOf(page)).view.things.bruna.at}` === "3,2");
  await tapSquare(page, [4, 2]);
  await look("a door", "#forecast .primary");
  await tap("#forecast .primary");
  await look("a door's menu", "#prompt.menu .row");
  const rows = await page.evaluate(async () => (await import("./page/store.js")).store.focus.menu.rows);
  const opening = rows.findIndex(({ intent }) => /\bopen\b/.test(JSON.stringify(intent?.send)));
  await page.locator("#prompt .row").nth(opening).tap();

  await look("a fight", "#actions[data-phase=fighting] .action.primary");
  const { round } = (await stateOf(page)).view;
  await tap("#actions .action.primary");
  await until("the next turn", async () => (await stateOf(page)).view.round > round);
  await page.locator("#actions .action.primary").waitFor();
  await tapSquare(page, (await stateOf(page)).view.things.foe.at);
  await look("the odds", "#forecast .odds");
  await tap("#forecast .primary");
  await page.locator("#log .roll").first().waitFor({ state: "attached" });
  await look("a blow", "#latest span");
  await tap("#actions [aria-keyshortcuts=H]");
  await look("a hint", "#notice .notice");

  await tap("#top button:last-child");
  await tap("dialog summary");
  await look("the menu", "dialog details[open]");
  await tap("dialog .body button");
  await look("the journal", "dialog .body");
  await close();
  await tap("#top .for-phone");
  await look("the party", "#party .member");
  await tap("#party .member");
  await look("the sheet", "dialog .columns");
  await close();
  await tap("#party header button");
  await page.locator("#top .for-phone").last().tap();
  await page.locator("#log details").evaluateAll((all) => all.map((one) => one.setAttribute("open", "")));
  await look("the log", "#log .sum");
  assert.match(await page.title(), /^«.*»$/);
  assert.deepEqual(
    [...faults].map(([fault, where]) => `${where}: ${fault}`),
    [],
  );
});
