import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { startRelay } from "./faults.js";
import { example, root, sign, startDev } from "./stack.js";

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((dir) => ["chromium", "chromium-browser"].map((name) => join(dir, name)));
  return process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("install chromium, or set CHROMIUM to a browser's path");
}

/** Serves an empty page, and the client's files as they are. */
async function serveSource(t) {
  const src = join(root, "client/js/src");
  const files = new Map(readdirSync(src).map((name) => [`/${name}`, readFileSync(join(src, name))]));
  const server = createServer(({ url }, response) => {
    response.setHeader("Content-Type", files.has(url) ? "text/javascript" : "text/html");
    response.end(files.get(url) ?? "<!doctype html><title>Fray</title>");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test("in Chromium, a player's page acts through a cut socket, and keeps its view to the end", async (t) => {
  const origin = await serveSource(t);
  const dev = await startDev("--origins", origin);
  t.after(() => dev.stop());
  const [host, relay] = [await dev.connect(t), await startRelay(t, dev.address)];
  const request = { ...example("prone-bandit.scenario.json"), rng_seed: 1 };
  const { handle } = await host.startCombat(request);
  const token = sign({ role: "player", session: request.session_id, actors: ["fighter"] });

  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-quic", "--disable-gpu"] });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(origin);
  const refused = await page.evaluate(
    async ({ gateways, token, handle }) => {
      const { connect } = await import("/index.js");
      window.fray = await connect({ gateways, token: async () => token });
      window.last = (async () => {
        for await (const { view } of fray.watch(handle)) if (view.ended) return view;
      })();
      const calls = [connect({ gateways, token: "forged" }), fray.endCombat({ handle })];
      return Promise.all(calls.map((call) => call.catch((error) => error.code)));
    },
    { gateways: relay.address, token, handle },
  );
  assert.deepEqual(refused, ["unauthenticated", "permission_denied"]);

  relay.mode = "cut";
  await page.evaluate((handle) => fray.submitPlayerIntent({ handle, actor_id: "fighter", intent: { intent_type: "pass" } }), handle);
  assert.equal((await host.getCombat({ handle })).view.current_actor_id, "bandit");
  while (!(await host.getCombat({ handle })).view.ended) await host.advanceMonsterTurn({ handle });

  const player = await dev.connect(t, { token });
  assert.deepEqual(await page.evaluate(() => window.last), (await player.getCombat({ handle })).view);
  assert.ok(relay.connections >= 3, "the page did not reconnect");
  assert.deepEqual(errors, []);
});
