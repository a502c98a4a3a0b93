// Real servers on loopback, and what the tests do with them. `npm test` builds the programs first.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHmac, randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { connect } from "@frayserver/client";
import { parse } from "yaml";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
const secret = randomBytes(32).toString("hex");

/** Signs a token as docs/protocol.md describes. */
export function sign(claims = { role: "host" }, seconds = 3600) {
  const now = Math.floor(Date.now() / 1000);
  const parts = [
    { alg: "HS256", typ: "JWT" },
    { aud: "fray", iat: now, exp: now + seconds, ...claims },
  ];
  const body = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${body}.${createHmac("sha256", secret).update(body).digest("base64url")}`;
}

/** Starts a program, and waits until its output matches. */
async function run(program, args, ready) {
  const child = spawn(join(root, ".tools/programs", program), args, { env: { FRAY_JWT_SECRET: secret } });
  const exited = once(child, "exit");
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  let output = "";
  const match = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (data) => ready.test((output += data)) && resolve(output.match(ready)));
    }
    exited.then(() => reject(new Error(`${program} exited: ${output}`)), reject);
  });
  const stop = async (signal = "SIGKILL") => {
    process.off("exit", kill);
    child.kill(signal);
    await exited;
  };
  return { ...match.groups, stop };
}

/** Starts `combatd dev`. */
export async function startDev(...flags) {
  const data = mkdtempSync(join(tmpdir(), "fray-js-"));
  const args = ["dev", "--listen", "127.0.0.1:0", "--nats-listen", "127.0.0.1:0", "--data", data, ...flags];
  const { address, nats, stop } = await run("combatd", args, /gateway +http:..(?<address>\S+)\s+NATS +(?<nats>\S+)\n/);
  return {
    address,
    stop: () => stop().then(() => rmSync(data, { recursive: true })),

    /** Starts another gateway, for the length of a test. */
    async gateway(t, listen = "127.0.0.1:0", ...flags) {
      const gateway = await run("gateway", ["--nats", nats, "--listen", listen, ...flags], /"listen":"(?<address>[^"]+)"/);
      t.after(() => gateway.stop());
      return gateway;
    },

    /** Connects, as a host unless told otherwise, for the length of a test. */
    async connect(t, options) {
      const client = await connect({ gateways: address, token: sign(), ...options });
      t.after(() => client.close());
      return client;
    },
  };
}

/** Reads the StartCombatRequest of a file in examples/, and gives it a session of its own. */
export function example(file = "goblin-ambush.json") {
  const parsed = parse(readFileSync(join(root, "examples", file), "utf8"));
  return { ...(parsed.start ?? parsed), session_id: randomUUID() };
}

/** Starts the goblin ambush. */
export async function ambush(host) {
  const request = example();
  return { ...(await host.startCombat(request)), session: request.session_id };
}

/** A command that is always allowed, and that makes one `orders_set` each time that it is applied. */
export const nudge = (client, handle, options) => client.setStandingOrders({ handle, actor_id: "fighter", orders: {} }, options);

/** Reads a loop as far as some batch, and leaves it open. */
async function readUntil(loop, isLast) {
  const batches = [];
  do {
    const { done, value } = await loop.next();
    assert.ok(!done, "the loop ended early");
    batches.push(value);
  } while (!isLast(batches.at(-1)));
  return batches;
}

export const readThrough = (loop, seq) => readUntil(loop, ({ through_seq }) => through_seq >= seq);
export const readUntilEnd = (loop) => readUntil(loop, ({ events }) => events.some(({ type }) => type === "combat_ended"));

export const eventsOf = (batches) => batches.flatMap(({ events }) => events);
export const seqsOf = (batches) => eventsOf(batches).map(({ seq }) => seq);
export const range = (from, through) => Array.from({ length: through - from + 1 }, (_, i) => from + i);

export async function eventually(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert.ok(tries < 3000, `never came true: ${condition}`);
    await setTimeout(10);
  }
}
