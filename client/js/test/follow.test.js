import assert from "node:assert/strict";
import { after, test } from "node:test";

import { recorder } from "./faults.js";
import { ambush, eventsOf, eventually, example, nudge, range, readThrough, readUntilEnd, seqsOf, sign, startDev } from "./stack.js";

const dev = await startDev();
after(() => dev.stop());

async function recorded(t) {
  const record = recorder();
  const host = await dev.connect(t, { WebSocket: record.WebSocket });
  const subscribed = (count) => eventually(() => record.answers("subscribe").length === count);
  return { record, host, subscribed, ...(await ambush(host)) };
}

test("followers from different places share one subscription, until the last leaves", async (t) => {
  const { record, host, handle, view, subscribed } = await recorded(t);
  const starts = [0, 3, view.seq];
  const loops = starts.map((afterSeq) => host.follow(handle, { afterSeq }));
  const reading = loops.map((loop) => readThrough(loop, view.seq + 1));
  await subscribed(1);
  const { through_seq } = await nudge(host, handle);
  for (const [i, batches] of (await Promise.all(reading)).entries()) assert.deepEqual(seqsOf(batches), range(starts[i] + 1, through_seq));
  assert.equal(record.bodies("subscribe").length, 1);

  await Promise.all([loops[0].return(), loops[1].return()]);
  assert.deepEqual((await nudge(host, handle)).events, (await loops[2].next()).value.events);
  assert.deepEqual(record.bodies("unsubscribe"), []);
  await loops[2].return();
  await eventually(() => record.answers("unsubscribe").length === 1);
});

test("a follower that falls behind the buffer reads history, and holds up nobody", async (t) => {
  const { record, host, handle, view, subscribed } = await recorded(t);
  const [slow, quick] = [0, 1].map(() => host.follow(handle, { afterSeq: view.seq }));
  const [first, reading] = [slow.next(), readUntilEnd(quick)];
  await subscribed(1);
  for (let i = 0; i < 70; i++) await nudge(host, handle);
  const { through_seq } = await host.endCombat({ handle });
  assert.deepEqual(seqsOf(await reading), range(view.seq + 1, through_seq));
  const reads = record.bodies("list_events").length;
  const batches = [(await first).value, ...(await readUntilEnd(slow))];
  assert.deepEqual(seqsOf(batches), range(view.seq + 1, through_seq));
  assert.ok(record.bodies("list_events").length > reads);
});

test("a session is followed from its start, a cursor or now, and picks up new combats", async (t) => {
  const { host, handle, session, subscribed } = await recorded(t);
  const all = host.followSession(session);
  const { value: opening } = await all.next();
  assert.deepEqual([opening.handle, opening.from_seq], [handle, 1]);
  const turn = await host.advanceMonsterTurn({ handle });
  const latest = host.followSession(session, { cursor: "latest" }).next();
  await subscribed(1);
  const second = await host.startCombat({ ...example(), session_id: session });
  assert.equal((await latest).value.handle, second.handle);
  for (const loop of [all, host.followSession(session, { cursor: opening.cursor })]) {
    assert.deepEqual(eventsOf([(await loop.next()).value, (await loop.next()).value]), [...turn.events, ...second.events]);
  }
});

test("followers of one combat each get their own sentences and viewer, in history and live", async (t) => {
  const { record, host, handle, view, subscribed } = await recorded(t);
  const loops = [{}, { sentences: true }, { viewer: {} }].map((options) => host.follow(handle, options));
  const history = await Promise.all(loops.map((loop) => readThrough(loop, view.seq)));
  const reading = loops.map((loop) => loop.next());
  await subscribed(3);
  await host.submitGmCommands({ handle, commands: [{ damage: { target_id: "goblin-1", amount: 1, damage_type: "fire" } }] });
  const [plain, told, watched] = (await Promise.all(reading)).map(({ value }, i) => eventsOf([...history[i], value]));

  const goblin = (events) => events[0].combat_started.view.combatants.find(({ id }) => id === "goblin-1");
  const damage = (events) => events.find(({ type }) => type === "damaged");
  assert.deepEqual([goblin(plain).hp, damage(plain).damaged.hp_after], [10, 9]); // a Goblin Warrior has 10 HP
  assert.deepEqual([goblin(watched).hp, damage(watched).damaged.hp_after], [undefined, undefined]);
  assert.ok(plain.every(({ sentence }) => sentence === undefined));
  assert.match(told.find(({ type }) => type === "round_started").sentence, /round 1/i);
  assert.match(damage(told).sentence, /1 fire damage/);

  assert.equal(record.open(), 3);
  await Promise.all(loops.map((loop) => loop.return()));
  await eventually(() => record.open() === 1);
});

test("presence tells each follower who is there, and who comes and goes", async (t) => {
  const { host, handle, session } = await recorded(t);
  const stop = new AbortController();
  const listen = (follow) => {
    const told = [];
    const presence = ({ joined, left }) => told.push(...joined.map((a) => `+${a.subject}`), ...left.map((a) => `-${a.subject}`));
    const ended = assert.rejects(readThrough(follow({ presence, signal: stop.signal }), Infinity), { name: "AbortError" });
    return { told, ended };
  };
  const early = [listen((options) => host.follow(handle, options)), listen((options) => host.followSession(session, options))];
  const ann = await dev.connect(t, { token: sign({ role: "player", session, sub: "ann", actors: ["rogue"] }) });
  await eventually(() => early.every(({ told }) => told.length === 1));
  const all = [...early, listen((options) => host.follow(handle, options))];
  await eventually(() => all[2].told.length === 1);
  ann.close();
  await eventually(() => all.every(({ told }) => told.length === 2));
  for (const { told } of all) assert.deepEqual(told, ["+ann", "-ann"]);
  stop.abort();
  await Promise.all(all.map(({ ended }) => ended));

  const presence = () => assert.fail("from the callback");
  await assert.rejects(readThrough(host.follow(handle, { presence }), Infinity), /from the callback/);
});

test("a signal frees the subscription even of a loop that nobody resumes", async (t) => {
  const { record, host, handle, view, subscribed } = await recorded(t);
  const stop = new AbortController();
  const loop = host.follow(handle, { afterSeq: view.seq, signal: stop.signal });
  const first = loop.next();
  await subscribed(1);
  await Promise.all([nudge(host, handle), first]);
  stop.abort(new Error("enough"));
  await eventually(() => record.answers("unsubscribe").length === 1);
  await assert.rejects(loop.next(), /enough/);
});

test("deleting a combat ends its loops with a last batch", async (t) => {
  const { host, handle, view, session, subscribed } = await recorded(t);
  const [live, late] = [host.follow(handle, { afterSeq: view.seq }), host.watch(handle)];
  const next = live.next();
  await Promise.all([subscribed(1), late.next()]);
  await host.deleteCombat({ handle });
  for (const batch of [(await next).value, (await late.next()).value.batch]) {
    assert.deepEqual([batch.deleted, batch.handle, batch.session_id, batch.events], [true, handle, session, []]);
  }
  assert.deepEqual([(await live.next()).done, (await late.next()).done], [true, true]);
  await assert.rejects(host.follow(handle).next(), { code: "unknown_handle" });
});

test("a loop that is refused throws", async (t) => {
  const { host, handle, view, session } = await recorded(t);
  const spectator = await dev.connect(t, { token: sign({ role: "spectator", session }) });
  await assert.rejects(spectator.followSession("another").next(), { code: "permission_denied" });
  await assert.rejects(spectator.follow(handle, { viewer: { actor_ids: ["rogue"] } }).next(), { field: "viewer" });
  await assert.rejects(host.follow("").next(), { field: "handle" });
  await assert.rejects(host.follow(handle, { afterSeq: view.seq + 100 }).next(), { field: "after_seq" });
  await assert.rejects(host.follow(handle, { afterSeq: "3" }).next(), { field: "afterSeq" });
  await assert.rejects(host.follow(handle, { after_seq: 3 }).next(), { code: "unknown_field", field: "after_seq" });
  await assert.rejects(host.follow(handle, { presence: true }).next(), { field: "presence" });
  await assert.rejects(host.followSession(session, { cursor: "nonsense" }).next(), { field: "cursor" });
});
