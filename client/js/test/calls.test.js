import assert from "node:assert/strict";
import { after, test } from "node:test";

import { FrayError, connect } from "@frayserver/client";

import { recorder } from "./faults.js";
import { ambush, example, nudge, sign, startDev } from "./stack.js";

const dev = await startDev();
after(() => dev.stop());

test("a fight is started, played and ended", async (t) => {
  const host = await dev.connect(t);
  const { handle, view } = await host.startCombat(example("prone-bandit.scenario.json"));
  assert.equal(view.current_actor_id, "fighter"); // its initiative is fixed at 20 against 10
  await host.submitPlayerIntent({ handle, actor_id: "fighter", intent: { intent_type: "pass" } });
  assert.equal((await host.getCombat({ handle })).view.current_actor_id, "bandit");
  const { outcome } = await host.endCombat({ handle });
  assert.equal(outcome.ended_reason, "forced");
  assert.deepEqual(outcome.residual_hp, { fighter: 12, bandit: 11 });
});

test("commands alone are given request ids, on a copy", async (t) => {
  const record = recorder();
  const host = await dev.connect(t, { WebSocket: record.WebSocket });
  const { handle, session } = await ambush(host);
  const request = Object.freeze({ handle });
  const [first, second] = [await host.advanceMonsterTurn(request), await host.advanceMonsterTurn(request)];
  assert.equal(second.from_seq, first.through_seq + 1);
  const named = { handle, request_id: "mine" };
  assert.deepEqual(await host.advanceMonsterTurn(named), await host.advanceMonsterTurn(named));
  const ids = record.bodies("advance_monster_turn").map(({ request_id }) => request_id);
  assert.match(ids.join(), /^\w{32},\w{32},mine,mine$/);

  await host.rollDice({ expression: "d6" });
  await host.rollDice({ expression: "d6", session_id: session });
  assert.deepEqual(
    record.bodies("roll_dice").map((body) => "request_id" in body),
    [false, true],
  );
});

test("a seed may be a bigint", async (t) => {
  const host = await dev.connect(t);
  const roll = (rng_seed) => host.rollDice({ expression: "20d100", rng_seed });
  assert.deepEqual(await roll(2n ** 64n - 1n), await roll("18446744073709551615"));
});

test("more calls at once than a socket allows all succeed", async (t) => {
  const record = recorder();
  const host = await dev.connect(t, { WebSocket: record.WebSocket });
  const rolls = await Promise.all(Array.from({ length: 300 }, (_, modifier) => host.rollDice({ groups: [{ n: 1, d: 2 }], modifier })));
  rolls.forEach(({ total }, modifier) => assert.ok([1, 2].includes(total - modifier), `${total} answers d2 + ${modifier}`));
  assert.equal(record.sockets.length, 1);
});

test("a refusal has its code, field and message, and is not resent", async (t) => {
  const record = recorder();
  const host = await dev.connect(t, { WebSocket: record.WebSocket });
  const request = example();
  request.party[1].srd.equipment = ["longswrod"];
  const error = await host.startCombat(request).catch((error) => error);
  assert.ok(error instanceof FrayError && error instanceof Error);
  assert.equal(error.field, "party[1].srd.equipment[0]");
  assert.match(error.message, /did you mean "longsword"/);
  assert.equal(record.bodies("start_combat").length, 1);

  const { handle, session } = await ambush(host);
  const spectator = await dev.connect(t, { token: sign({ role: "spectator", session }) });
  await assert.rejects(spectator.endCombat({ handle }), { code: "permission_denied" });
  await assert.rejects(host.getCombat({ handle: "nothing" }), { code: "unknown_handle", field: "handle" });
  await assert.rejects(host.getCombat({ handle, hnadle: 1 }), { code: "unknown_field", field: "hnadle" });
});

test("what cannot be sent is refused, and the socket lives", async (t) => {
  const record = recorder();
  const host = await dev.connect(t, { WebSocket: record.WebSocket });
  const circle = {};
  circle.metadata = circle;
  await assert.rejects(host.rollDice({ expression: "é".repeat(300_000) }), { code: "too_large" });
  await assert.rejects(host.startCombat(circle), { code: "malformed" });
  await assert.rejects(host.rollDice({ groups: [{ n: 1, d: 6 }], modifier: NaN }), { code: "invalid_field", field: "modifier" });
  await assert.rejects(host.rollDice("d6"), { code: "invalid_field", field: "request" });
  await assert.rejects(host.rollDice({ expression: "d6" }, { singal: 1 }), { code: "unknown_field", field: "singal" });
  assert.deepEqual(record.bodies("roll_dice"), []);
  await assert.rejects(host.rollDice({ expression: "\ud800" }), (error) => ["malformed", "invalid_field"].includes(error.code));
  await host.rollDice({ expression: "d6" });
  assert.equal(record.sockets.length, 1);
});

test("bad options are refused by name", async () => {
  const good = { gateways: dev.address, token: sign() };
  for (const [field, options] of [
    ["gateways", { gateways: [] }],
    ["gateways[1]", { gateways: [dev.address, "ftp://127.0.0.1"] }],
    ["gateways[0]", { gateways: "/v1/ws" }],
    ["token", { token: undefined }],
    ["patienceMs", { patienceMs: 0 }],
    ["silenceMs", { silenceMs: "1s" }],
    ["patience", { patience: 5 }],
  ]) {
    await assert.rejects(connect({ ...good, ...options }), { name: "FrayError", field });
  }
});

test("a gateway may be written in several ways", async (t) => {
  for (const gateways of [`http://${dev.address}`, `http://${dev.address}/`, `ws://${dev.address}/v1/ws`]) {
    const { total } = await (await dev.connect(t, { gateways })).rollDice({ expression: "d2+10" });
    assert.ok(total === 11 || total === 12);
  }
});

test("close ends calls and loops, and an aborted signal sends nothing", async (t) => {
  const host = await dev.connect(t);
  const { handle, view } = await ambush(host);
  await assert.rejects(nudge(host, handle, { signal: AbortSignal.abort() }), { name: "AbortError" });
  assert.equal((await host.getCombat({ handle })).view.seq, view.seq);
  const waiting = [host.follow(handle, { afterSeq: view.seq }).next(), host.getCombat({ handle })];
  host.close();
  host.close();
  await Promise.all([...waiting, host.getCombat({ handle })].map((call) => assert.rejects(call, { code: "closed" })));
});
