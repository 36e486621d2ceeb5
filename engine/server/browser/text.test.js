// What people and packs write stays text, and every control has a name and is large enough for a thumb.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkTypes, evening, PHONE, press, until } from "./support.js";

const MARKUP = "<img src=x id=mark>";

async function assertSound(page) {
  const faults = await page.evaluate(() => {
    const controls = [...document.querySelectorAll("button, input:not([type=radio])")].filter((one) =>
      one.checkVisibility(),
    );
    const nameOf = (one) => one.getAttribute("aria-label") ?? (one.labels?.[0] ?? one).textContent.trim();
    return [
      document.querySelector("#mark, body script") && "markup got in",
      document.documentElement.scrollWidth > innerWidth && "the page is too wide",
      ...controls.map((one) => !nameOf(one) && `no name: ${one.outerHTML}`),
      ...controls.map(
        (one) => !one.matches(".plain") && Math.min(one.offsetWidth, one.offsetHeight) < 40 && `small: ${nameOf(one)}`,
      ),
    ];
  });
  assert.deepEqual(faults.filter(Boolean), []);
}

test("names, chat, and a pack's words and drawings", async (t) => {
  const night = await evening(t, {
    "own/art/face.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="document.title='ran'"><circle r="9"/></svg>`,
    "own/dungeons/room.yaml": `name: "${MARKUP}"
map: |
  ...
  ...
party: [{ is: basic-game:cam, at: [0, 0], name: "${MARKUP}", art: art/face.svg }]
triggers: [{ when: start, run: [say: "${MARKUP} it says", reward: { gold: 500 }, shop: { text: "${MARKUP} sells", wares: [basic-game:healing-potion] }] }]
`,
  });
  const page = await night.guest((await night.host("own")).links.players, PHONE, MARKUP);
  await press(page, `Play ${MARKUP}`);
  await until("the drawing shows", () => page.locator(".hero-card img").evaluate((image) => image.naturalWidth > 0));
  await assertSound(page);
  await press(page, "Start the game");
  await page.locator("#prompt").getByText(`${MARKUP} sells`).waitFor();
  await assertSound(page);
  await press(page, /^Healing potion/i, page.locator("#prompt"));
  await page
    .locator("#latest")
    .getByText(/buys|it says/)
    .waitFor({ state: "attached" });
  await press(page, /Leave|Done/, page.locator("#prompt"));
  await page.locator("#prompt").waitFor({ state: "hidden" });
  await assertSound(page);
  await press(page, "Story and chat");
  await page.getByRole("textbox", { name: "Chat" }).fill(`${MARKUP} hello`);
  await press(page, "Send");
  await page.getByRole("log").getByText(`${MARKUP} ${MARKUP} hello`).waitFor();
  await page.locator("#log").getByText(`${MARKUP} it says`).waitFor();
  await assertSound(page);
  await press(page, "Close");
  await press(page, "Party and gear");
  await assertSound(page);
  await press(page, /played by you/);
  await page.getByRole("dialog", { name: MARKUP }).waitFor();
  await assertSound(page);
  assert.ok((await page.title()).endsWith(MARKUP));
  checkTypes(night);
});

test("a phone makes a hero, with a picture of its own", async (t) => {
  const night = await evening(t);
  const page = await night.guest((await night.host("dungeon-squad:delve-1")).links.players, PHONE, "Ann");
  await press(page, "Make a hero of your own");
  const dialog = page.getByRole("dialog");
  const photograph = { name: "me.png", mimeType: "image/png", buffer: await page.screenshot() };
  await dialog.locator(".asking").waitFor();
  while (await dialog.locator(".asking").isVisible()) {
    await assertSound(page);
    const asked = await dialog.locator(".body").elementHandle();
    if (await dialog.locator("[type=file]").count()) await dialog.locator("[type=file]").setInputFiles(photograph);
    else if (await dialog.getByLabel("Your answer").count())
      await dialog
        .getByLabel("Your answer")
        .fill("Pip")
        .then(() => press(page, "OK"));
    else await dialog.locator(".buttons button:has-text('Done'):enabled, .scroll button").last().tap();
    await asked.waitForElementState("hidden");
  }
  await press(page, /^Nobody's/);
  await page.getByRole("button", { name: "Give up Pip" }).waitFor();
  await until("the picture shows", () =>
    page.locator("[aria-current=true] img.painting").evaluate((image) => image.naturalWidth === 192),
  );
  checkTypes(night);
});
