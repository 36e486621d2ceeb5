// Several browsers play a dungeon to its end, by finger, mouse and keyboard.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import {
  checkTypes,
  DESKTOP,
  evening,
  freePort,
  PHONE,
  placeOf,
  press,
  stateOf,
  TABLET,
  TELEVISION,
  tapSquare,
  until,
} from "./support.js";

const CELLAR = `name: The Cellar
map: |
  #########
  #...#...#
  #.......#
  #...#...#
  #########
party:
  - { is: basic-game:regdar, at: [2, 2], hp: 200 }
  - { is: basic-game:dothal, at: [1, 1], hp: 200 }
  - { is: basic-game:cam, at: [1, 3], hp: 200 }
  - { is: basic-game:lanin, at: [1, 2], hp: 200 }
things:
  - { id: door, is: core:door, at: [4, 2] }
  - { id: foe, is: basic-game:goblin-warrior, at: [6, 2], hp: 45 }
victory: all-defeated
`;
const FILES = { "own/dungeons/cellar.yaml": CELLAR };

const heroAt = async (page, id) => `${(await stateOf(page)).view.things[id].at}`;

/** Strikes the foe if that can be done, each in its own way, and otherwise ends the turn. Gives whether it struck. */
async function takeTurn(page, by) {
  const { revision, view } = await stateOf(page);
  const forecast = page.locator("#forecast");
  if (by === "keys") await page.keyboard.press("n");
  else if (by === "mouse") await page.mouse.move(...(await placeOf(page, view.things.foe.at)));
  else await tapSquare(page, view.things.foe.at);
  await forecast.getByRole("heading", { name: /Goblin Warrior/ }).waitFor();
  const canStrike = await forecast.getByText(/% to hit/).isVisible();
  assert.equal((await stateOf(page)).revision, revision, "a preview changes nothing");
  if (by === "keys") await page.keyboard.press(canStrike ? "Enter" : "e");
  else if (!canStrike) await press(page, "End turn");
  else if (by === "mouse") await page.mouse.click(...(await placeOf(page, view.things.foe.at)));
  else await tapSquare(page, view.things.foe.at);
  await until("the choice is made", async () => (await stateOf(page)).revision > revision);
  if (by === "mouse") await page.mouse.move(0, 0);
  if (by === "keys" && (await forecast.isVisible())) await page.keyboard.press("Escape");
  return canStrike;
}

test("three guests and a television play to the end, through a reload, a closed tab and a killed host", async (t) => {
  const night = await evening(t, FILES);
  const place = ["--listen", `127.0.0.1:${await freePort()}`];
  const { child, links } = await night.host("own", "--seed", "2", "--save", "game.json", ...place);
  const television = await night.guest(links.screen, TELEVISION, undefined, {});
  const pages = {
    finger: await night.guest(links.players, PHONE, "Ann"),
    mouse: await night.guest(links.players, DESKTOP, "Bob"),
    keys: await night.guest(links.players, DESKTOP, "Cy"),
  };
  await press(pages.finger, "Play Regdar");
  await press(pages.mouse, "Play Dothal");
  await press(pages.keys, "Play Cam");
  await television.getByText("Cy", { exact: true }).waitFor();
  await press(pages.finger, "Start the game");

  // Nobody waits for a turn, and a first tap only shows the way.
  await pages.mouse.getByRole("button", { name: "Following Regdar" }).waitFor();
  await pages.mouse.mouse.click(...(await placeOf(pages.mouse, [3, 1])));
  await until("Dothal walks", async () => (await heroAt(television, "dothal")) === "3,1");
  await tapSquare(pages.finger, [3, 2]);
  await pages.finger.getByRole("button", { name: "Walk 1" }).waitFor();
  assert.equal(await heroAt(pages.finger, "regdar"), "2,2");
  await tapSquare(pages.finger, [3, 2]);
  await until("Regdar walks", async () => (await heroAt(television, "regdar")) === "3,2");
  await tapSquare(pages.finger, [4, 2]);
  await press(pages.finger, /^(Options|Open)$/);
  await until("the door opens", async () => {
    const row = pages.finger.locator("#prompt").getByRole("button", { name: /^Open/ });
    if (await row.isVisible()) await row.tap();
    return (await stateOf(television)).phase === "fighting";
  });

  const mishaps = [
    () => pages.mouse.reload(),
    async () => {
      const context = pages.finger.context();
      await pages.finger.close();
      await television.getByText("Ann, away").waitFor();
      pages.finger = await context.newPage();
      await pages.finger.goto(links.players);
    },
    async () => {
      const before = (await stateOf(pages.keys)).view.things;
      child.kill("SIGKILL");
      await once(child, "exit");
      await pages.keys.getByText("Reconnecting").waitFor();
      assert.deepEqual((await night.host("--load", "game.json", ...place)).links, links);
      for (const page of Object.values(pages)) await page.getByText("Reconnecting").waitFor({ state: "hidden" });
      assert.deepEqual((await stateOf(pages.keys)).view.things, before);
    },
  ];
  const struck = new Set();
  const whoseTurn = async () => {
    for (const [by, page] of Object.entries(pages)) {
      if ((await page.title()).includes("Your turn")) return by;
    }
    return (await stateOf(pages.keys)).ending && "nobody";
  };
  for (let by = await until("a turn", whoseTurn); by !== "nobody"; by = await until("a turn", whoseTurn)) {
    if (mishaps.length === 3) await television.getByText(/turn · waiting for (Ann|Bob|Cy)$/).waitFor();
    await mishaps.shift()?.();
    await pages[by]
      .getByText(/^Your turn/)
      .first()
      .waitFor();
    if (await takeTurn(pages[by], by)) struck.add(by);
  }
  assert.deepEqual([mishaps.length, [...struck].sort()], [0, ["finger", "keys", "mouse"]]);
  for (const page of [television, ...Object.values(pages)])
    await page.getByRole("heading", { name: "Victory" }).waitFor();
  assert.equal(await television.getByRole("button").count(), 0);
  checkTypes(night);
});

test("a line that goes dead with no word is noticed, and the seat is kept", async (t) => {
  const night = await evening(t, FILES);
  const { links } = await night.host("own");
  const page = await night.guest(links.players, PHONE);
  let isDead = false;
  await page.routeWebSocket(/socket/, (socket) => {
    const [host, wasOpenedBefore] = [socket.connectToServer(), !isDead];
    host.onMessage((message) => (isDead && wasOpenedBefore) || socket.send(message));
  });
  await page.reload();
  await page.getByLabel("Your name").fill("Ann");
  await press(page, "Join");
  await press(page, "Play Regdar");
  await page.getByRole("button", { name: "Give up Regdar" }).waitFor();
  isDead = true;
  await press(page, "Start the game");
  await page.getByRole("button", { name: "Leading the party" }).waitFor();
});

test("the referee sees what the players do not, rules, and lets a player's undo through", async (t) => {
  const night = await evening(t, FILES);
  const { links } = await night.host("own", "--referee");
  const [referee, ann] = [
    await night.guest(links.referee, DESKTOP, "Rex"),
    await night.guest(links.players, TABLET, "Ann"),
  ];
  await press(ann, "Play Regdar");
  await press(referee, "Start the game");
  await referee.getByRole("heading", { name: "Rulings" }).waitFor();
  assert.deepEqual([(await stateOf(ann)).view.things.foe, await heroAt(referee, "foe")], [undefined, "6,2"]);
  await referee.mouse.move(...(await placeOf(referee, [2, 2])));
  await referee.mouse.down();
  await referee.mouse.move(...(await placeOf(referee, [3, 3])), { steps: 3 });
  await referee.mouse.up();
  await until("Regdar is moved", async () => (await heroAt(ann, "regdar")) === "3,3");
  await press(ann, "Undo");
  await referee.getByText("Ann asks to undo the last choice").waitFor();
  await press(referee, "Undo it");
  await until("Regdar is back", async () => (await heroAt(ann, "regdar")) === "2,2");
  await referee.mouse.click(...(await placeOf(referee, [3, 1])), { button: "right" });
  await press(referee, /Point here/);
  await ann.getByText("Rex points at column 3, row 1").waitFor({ state: "attached" });
  checkTypes(night);
});
