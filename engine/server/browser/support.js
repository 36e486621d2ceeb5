// A host, and guests in real Chromium. Everything listens on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const project = join(import.meta.dirname, "../../..");
const program = process.env.DELVEKIT ?? join(process.env.CARGO_TARGET_DIR ?? join(project, "target"), "debug/delvekit");

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const TELEVISION = { viewport: { width: 1920, height: 1080 } };

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** One evening: a scratch folder, a browser, and whatever is started in them. All of it goes when the test ends. */
export async function evening(test, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "delvekit-"));
  const write = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  write("own/pack.yaml", "id: own\nversion: 1.0.0\napi: 1\nrequires: [basic-game]\n");
  for (const [path, text] of Object.entries(files)) write(path, text);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  const [children, faults, messages] = [[], [], []];
  test.after(async () => {
    await browser.close();
    const running = children.filter((child) => child.kill());
    await Promise.all(running.map((child) => once(child, "exit")));
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    assert.deepEqual(faults, []);
  });
  const setting = { cwd: folder, env: { ...process.env, DELVEKIT_HOME: join(folder, "home") } };
  const start = (command, ...words) => {
    children.push(spawn(command, words, { ...setting, stdio: ["pipe", "pipe", "inherit"] }));
    return children.at(-1);
  };
  /** Runs one of the program's commands to its end. */
  const run = (...words) => execFileSync(program, words, setting);

  async function host(...words) {
    const place = words.includes("--listen") ? [] : ["--listen", "127.0.0.1:0"];
    const child = start(program, "host", "--json", ...place, ...words);
    const [first] = await once(createInterface(child.stdout), "line");
    assert.equal(JSON.parse(first).type, "hosting", first);
    return { child, links: JSON.parse(first).links };
  }

  /** Opens a link on a device. With a name it also joins. Animations are off unless `options` says otherwise. */
  async function guest(link, device, name, options = { pace: 0 }) {
    const context = await browser.newContext({ locale: "en-US", ...device, ignoreHTTPSErrors: true });
    const { origin, pathname } = new URL(link);
    await context.addInitScript(
      ([key, options]) => localStorage.setItem(key, options),
      [`delvekit:${pathname}:options`, JSON.stringify(options)],
    );
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (line) => /Content.Security|Trusted/i.test(line.text()) && faults.push(line.text()));
    page.on(
      "request",
      (request) =>
        request.url().replace("blob:", "").startsWith(`${origin}/`) || faults.push(`It fetched ${request.url()}`),
    );
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => messages.push(payload)));
    await page.goto(link);
    if (name) {
      await page.getByLabel("Your name").fill(name);
      await page.getByRole("button", { name: "Join" }).click();
    }
    return page;
  }

  return { folder, write, start, run, host, guest, messages };
}

/** Taps where there is a finger, and clicks where there is a mouse. */
export async function press(page, name, within = page) {
  const button = within.getByRole("button", { name, exact: typeof name === "string" }).first();
  await ((await page.evaluate(() => navigator.maxTouchPoints)) ? button.tap() : button.click());
}

/** The game as the page has it, for a test to know where to tap. */
export function stateOf(page) {
  return page.evaluate(async () => (await import("./page/store.js")).store.state);
}

/** Waits until something is so. The limit only keeps a failure from hanging. */
export async function until(what, isSo) {
  for (let tries = 0; tries < 1200; tries += 1) {
    const found = await isSo();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  assert.fail(`never: ${what}`);
}

/** Where a square's middle is on the screen, once the board has come to rest. */
export async function placeOf(page, [column, row]) {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  const [left, top, size] = JSON.parse(
    await until("the board rests", () => page.locator("#board").getAttribute("data-camera")),
  );
  const box = await page.locator("#board").boundingBox();
  return [box.x + (column + 0.5 - left) * size, box.y + (row + 0.5 - top) * size];
}

export async function tapSquare(page, square) {
  await page.touchscreen.tap(...(await placeOf(page, square)));
}

/** Fails unless every message is as `protocol.d.ts` says, with no key that it lacks. */
export function checkTypes({ folder, write, messages }) {
  const shape = (text) => text.replace(/:"(?:[^"\\]|\\.)*"|-?\d+/g, "");
  const sorts = [...new Map(messages.map((text) => [shape(text), text])).values()];
  assert.ok(sorts.length > 5);
  write("types/heard.ts", sorts.map((text, place) => `const heard${place}: Message = ${text};\n`).join(""));
  const files = ["heard.ts", join(import.meta.dirname, "../page/protocol.d.ts")];
  write("types/tsconfig.json", JSON.stringify({ files, compilerOptions: { strict: true, noEmit: true, types: [] } }));
  execFileSync(join(import.meta.dirname, "../node_modules/.bin/tsc"), ["-p", join(folder, "types")], {
    stdio: "inherit",
  });
}
