import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { root, sign, startDev } from "./stack.js";

const client = join(root, "client/js");

async function run(cwd, program, args, env) {
  const options = { cwd, env: { ...process.env, ...env } };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) => assert.fail(error.message + error.stdout));
  return stdout;
}

test("the packed client installs into an empty project", async (t) => {
  const project = mkdtempSync(join(tmpdir(), "fray-js-"));
  t.after(() => rmSync(project, { recursive: true }));
  await run(client, "npm", ["pack", "--pack-destination", project]);
  const [tarball] = readdirSync(project);
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  await run(project, "npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", `./${tarball}`]);

  await t.test("where the example plays a fight, and exits", async (t) => {
    const dev = await startDev();
    t.after(() => dev.stop());
    copyFileSync(join(root, "examples/js/play.mjs"), join(project, "play.mjs"));
    const args = ["play.mjs", join(root, "examples/goblin-ambush.json"), dev.address];
    const told = await run(project, process.execPath, args, { FRAY_TOKEN: sign() });
    assert.match(told, /Fighter attacks Goblin Warrior/);
    assert.match(told, /\nOutcome: (victory|defeat)\n$/);
  });

  await t.test("where its types hold, for Node and for a bundler", async () => {
    copyFileSync(join(client, "test/consumer.ts"), join(project, "consumer.ts"));
    for (const module of ["nodenext", "preserve"]) {
      const args = ["--noEmit", "--strict", "--target", "es2022", "--module", module, "consumer.ts"];
      assert.equal(await run(project, join(client, "node_modules/.bin/tsc"), args), "");
    }
  });
});
