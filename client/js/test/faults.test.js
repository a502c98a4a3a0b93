import assert from "node:assert/strict";
import { after, test } from "node:test";

import { recorder, startRelay } from "./faults.js";
import { ambush, eventually, nudge, range, readUntilEnd, seqsOf, sign, startDev } from "./stack.js";

const dev = await startDev();
after(() => dev.stop());

/** A fight, a host that is connected directly, and a client that goes through a relay. */
async function relayed(t, options) {
  const [host, relay, record] = [await dev.connect(t), await startRelay(t, dev.address), recorder()];
  const { handle, view } = await ambush(host);
  const client = await dev.connect(t, { gateways: relay.address, WebSocket: record.WebSocket, ...options });
  const applied = async () => (await host.listEvents({ handle, after_seq: view.seq })).events.filter((e) => e.orders_set).length;
  return { host, relay, record, client, handle, view, applied };
}

test("a command whose answer is cut off is resent unchanged, and applied once", async (t) => {
  const { relay, record, client, handle, view, applied } = await relayed(t);
  relay.mode = "cut";
  assert.equal((await nudge(client, handle)).from_seq, view.seq + 1);
  const [first, ...later] = record.bodies("set_standing_orders");
  assert.deepEqual(later, [first]);
  assert.equal(await applied(), 1);
});

test("onStatus hears of a lost socket and of the next one", async (t) => {
  const heard = [];
  const { relay, client, handle } = await relayed(t, { onStatus: (status) => heard.push(status) });
  relay.mode = "cut";
  await nudge(client, handle);
  assert.deepEqual(heard, ["connected", "reconnecting", "connected"]);
});

test("a command with no answer is unavailable when patience ends", async (t) => {
  const { relay, client, handle, applied } = await relayed(t, { patienceMs: 1500 });
  Object.assign(relay, { mode: "cut", afterCut: "refuse" });
  await assert.rejects(nudge(client, handle), { code: "unavailable" });
  await eventually(async () => (await applied()) === 1);
  // Pauses of at least 10, 20, 40, 80, 160, 320 and 500 ms leave time for no more.
  assert.ok(relay.connections <= 9, `${relay.connections} dials`);
});

test("once a command is in doubt, a refusal is only its cause", async (t) => {
  const tokens = [sign()];
  const { relay, client, handle } = await relayed(t, { token: () => tokens.shift() ?? "forged" });
  relay.mode = "cut";
  await assert.rejects(nudge(client, handle), (error) => error.code === "unavailable" && error.cause.code === "unauthenticated");
  await assert.rejects(nudge(client, handle), { code: "unauthenticated" }); // this one never left
});

test("a read that is cut off and then refused is not in doubt", async (t) => {
  const { relay, client } = await relayed(t);
  relay.mode = "cut";
  await assert.rejects(client.getCombat({ handle: "nothing" }), { code: "unknown_handle" });
});

test("aborting a command that has left makes it unavailable", async (t) => {
  const { relay, client, handle, applied } = await relayed(t);
  relay.mode = "mute";
  const stop = new AbortController();
  const [command, read] = [nudge(client, handle, stop), client.getCombat({ handle }, stop)];
  await eventually(async () => (await applied()) === 1);
  stop.abort();
  await Promise.all([
    assert.rejects(command, { code: "unavailable", cause: stop.signal.reason }),
    assert.rejects(read, { name: "AbortError" }),
  ]);
});

test("calls over a token's rate are resent until they are let in", async (t) => {
  const [{ address }, record] = [await dev.gateway(t, "127.0.0.1:0", "--rate", "20", "--rate-burst", "2"), recorder()];
  const { handle, session } = await ambush(await dev.connect(t));
  const gm = await dev.connect(t, { gateways: address, token: sign({ role: "gm", session }), WebSocket: record.WebSocket });
  const replies = await Promise.all(range(1, 8).map(() => nudge(gm, handle)));
  assert.equal(new Set(replies.map(({ from_seq }) => from_seq)).size, 8);
  assert.deepEqual(new Set(record.answers("error").map(({ code }) => code)), new Set(["overloaded"]));
});

test("a quiet gateway is pinged and kept, and a frozen one is left", async (t) => {
  const [host, relay, record] = [await dev.connect(t), await startRelay(t, dev.address), recorder()];
  const { handle, view } = await ambush(host);
  const client = await dev.connect(t, { gateways: [relay.address, dev.address], silenceMs: 1500, WebSocket: record.WebSocket });
  const next = client.follow(handle, { afterSeq: view.seq }).next();
  await eventually(() => record.answers("ping").length >= 3);
  assert.equal(record.sockets.length, 1);
  relay.mode = "mute";
  const { events } = await nudge(host, handle);
  assert.deepEqual((await next).value.events, events);
  assert.equal(record.sockets.at(-1).url, `ws://${dev.address}/v1/ws`);
});

test("connect passes over a gateway that is down, and gives up if all are", async (t) => {
  const down = Object.assign(await startRelay(t, dev.address), { mode: "refuse" });
  await dev.connect(t, { gateways: [down.address, dev.address] });
  assert.equal(down.connections, 1);
  await assert.rejects(dev.connect(t, { gateways: down.address, patienceMs: 200 }), { code: "unavailable" });
  await assert.rejects(dev.connect(t, { gateways: down.address, signal: AbortSignal.timeout(50) }), { name: "TimeoutError" });
});

for (const signal of ["SIGKILL", "SIGTERM"]) {
  test(`loops resume across a gateway's restart by ${signal}, whatever the patience`, async (t) => {
    const [host, gateway, record] = [await dev.connect(t), await dev.gateway(t), recorder()];
    const { handle, session } = await ambush(host);
    const client = await dev.connect(t, { gateways: gateway.address, patienceMs: 1000, WebSocket: record.WebSocket });
    const loops = [client.follow(handle), client.followSession(session)];
    const reading = Promise.all(loops.map(readUntilEnd));
    await eventually(() => record.answers("subscribe").length === 2);
    await host.advanceMonsterTurn({ handle });

    await gateway.stop(signal);
    await host.advanceMonsterTurn({ handle });
    await assert.rejects(client.getCombat({ handle }), { code: "unavailable" });
    await dev.gateway(t, gateway.address);
    await eventually(() => record.answers("subscribe").length === 4);
    await host.advanceMonsterTurn({ handle });
    const { through_seq } = await host.endCombat({ handle });
    for (const batches of await reading) assert.deepEqual(seqsOf(batches), range(1, through_seq));
  });
}

test("every command applies once and every event comes once, through cut after cut", async (t) => {
  const { relay, client, handle, applied } = await relayed(t);
  const reading = readUntilEnd(client.follow(handle));
  for (let i = 0; i < 12; i++) {
    if (i % 3 === 0) relay.mode = "cut";
    await nudge(client, handle);
  }
  assert.equal(await applied(), 12);
  const { through_seq } = await client.endCombat({ handle });
  assert.deepEqual(seqsOf(await reading), range(1, through_seq));
  assert.ok(relay.connections >= 5);
});
