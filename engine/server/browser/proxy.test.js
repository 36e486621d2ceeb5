// Behind nginx, with HTTPS and under a sub-path, by the manual's own recipe.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { evening, freePort, PHONE, press, project, until } from "./support.js";

const recipe = /```nginx\n([^`]+)```/.exec(readFileSync(join(project, "docs/together.md"), "utf8"))[1];

for (const [how, ending] of [
  ["takes the sub-path off", "/"],
  ["passes it on", ""],
]) {
  test(`a proxy that ${how}`, async (t) => {
    const night = await evening(t);
    const [outer, inner] = [await freePort(), await freePort()];
    const certificate = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=127.0.0.1";
    execFileSync("openssl", certificate.split(" "), { cwd: night.folder, stdio: "ignore" });
    const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
      .map((name) => `${name}_temp_path spool;`)
      .join(" ");
    night.write(
      "nginx.conf",
      `daemon off; master_process off; pid nginx.pid; events {}
      http { access_log access.log; ${spools} server {
        listen 127.0.0.1:${outer} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        ${recipe.replace("8733/", inner + ending)}
      } }`,
    );
    night.start(process.env.NGINX ?? "/usr/sbin/nginx", "-p", night.folder, "-c", "nginx.conf", "-e", "stderr");
    const isUp = (resolve) =>
      connect(outer, "127.0.0.1")
        .on("error", () => resolve(false))
        .on("connect", function () {
          resolve(this.destroy());
        });
    await until("nginx listens", () => new Promise(isUp));

    const address = `https://127.0.0.1:${outer}/game`;
    const { links } = await night.host(
      "basic-game:encounter-1",
      "--listen",
      `127.0.0.1:${inner}`,
      "--public-url",
      address,
    );
    assert.ok(links.players.startsWith(`${address}/#`));
    const page = await night.guest(links.players, PHONE, "Ann");
    await press(page, "Play Regdar");
    await until("a portrait shows", () =>
      page
        .locator(".hero-card img")
        .first()
        .evaluate((image) => image.naturalWidth > 0),
    );
    await press(page, "Start the game");
    await page.locator("#board").waitFor();

    const log = readFileSync(join(night.folder, "access.log"), "utf8");
    const { secret } = JSON.parse(night.messages.find((text) => text.includes('"joined"')));
    assert.ok(log.includes("/game/file?") && !log.includes(secret) && !log.includes(links.players.split("#")[1]));
  });
}
