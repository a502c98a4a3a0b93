import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { applyBatch, applyEvent } from "@frayserver/client";

import { ambush, example, root, sign, startDev } from "./stack.js";

const dev = await startDev();
after(() => dev.stop());

/** Starts a fight that a host, a player and a spectator watch, and the host also as that player. */
async function table(t, request) {
  const host = await dev.connect(t);
  const { handle, view } = await host.startCombat(request);
  const [session, actors] = [request.session_id, [request.party[0].id]];
  const player = await dev.connect(t, { token: sign({ role: "player", session, sub: "ann", actors }) });
  const spectator = await dev.connect(t, { token: sign({ role: "spectator", session }) });
  const seats = [
    { name: "host", client: host, loop: host.watch(handle) },
    { name: "player", client: player, loop: player.watch(handle) },
    { name: "spectator", client: spectator, loop: spectator.watch(handle) },
    { name: "host as player", client: player, loop: host.watch(handle, { viewer: { subject: "ann", actor_ids: actors } }) },
  ];
  const types = new Set();

  /** Checks each kept view against GetCombat's, once it has reached a seq, and returns the host's. */
  async function check(seq) {
    const checks = seats.map(async (seat) => {
      while (!(seat.view?.seq >= seq)) {
        const { view, batch } = (await seat.loop.next()).value;
        seat.view = freeze(view);
        for (const event of batch?.events ?? []) types.add(event.hiding_changed?.vanished ? "vanished" : event.type);
      }
      assert.deepEqual({ [seat.name]: seat.view }, { [seat.name]: (await seat.client.getCombat({ handle })).view });
    });
    await Promise.all(checks);
    return seats[0].view;
  }
  const play = async (call, body) => check((await host[call]({ handle, ...body })).through_seq);
  return { view: await check(view.seq), play, seats, types };
}

/** Applying an event to a view that is frozen throws, unless it is pure. */
function freeze(value) {
  if (typeof value === "object" && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

const files = readdirSync(join(root, "examples")).filter((file) => /(?<!\.scenario)\.(json|yaml)$/.test(file));

test("the examples cover both rulesets", () => {
  assert.deepEqual(new Set(files.map((file) => example(file).ruleset ?? "srd")), new Set(["srd", "razor"]));
});

for (const file of files) {
  test(`kept views equal GetCombat's after every command of ${file}`, async (t) => {
    let { view, play, types } = await table(t, { rng_seed: 1, ...example(file) });
    while (!view.ended) view = await play(view.round > 30 ? "endCombat" : "advanceMonsterTurn");
    assert.ok(types.has("damaged") && types.has("combat_ended"));
  });
}

test("kept views equal GetCombat's through hiding, handovers, prompts and the GM's commands", async (t) => {
  const request = example("crypt.yaml");
  request.party[0].initiative = 40;
  const { view, play, seats, types } = await table(t, request);
  const gm = (...commands) => play("submitGmCommands", { commands });
  const intend = (intent) => play("submitPlayerIntent", { actor_id: "fighter", intent });
  const playerSees = (id) => seats[1].view.combatants.find((creature) => creature.id === id);

  await gm(...["ghoul", "skeleton-1"].map((target_id) => ({ add_effect: { effect_id: "bless", target_id, source_id: "ghoul" } })));
  await gm({ add_effect: { effect_id: "hidden", target_id: "ghoul" } });
  assert.doesNotMatch(JSON.stringify(seats[1].view), /"ghoul"/);
  await gm({ move: { target_id: "ghoul", zone_id: "13,0" } }, { damage: { target_id: "ghoul", amount: 2, damage_type: "fire" } });
  await gm({ remove_effect: { effect_id: "hidden", target_id: "ghoul" } });
  assert.deepEqual([playerSees("ghoul").zone_id, playerSees("ghoul").hp], ["13,0", undefined]);
  await play("assignControl", { actor_id: "ghoul", controller: "player:ann" });
  assert.equal(playerSees("ghoul").hp, 20); // a Ghoul has 22
  await play("assignControl", { actor_id: "ghoul" });

  await gm({ set_door: { door_id: "gate", open: true } }, { set_options: { turn_timer_ms: 3_600_000 } });
  await gm({ add_creature: { encounter: { id: "late", template: "skeleton", zone_id: "4,2" } } });
  await gm({ add_condition: { target_id: "rogue", condition: "prone" } }, { add_condition: { target_id: "rogue", condition: "blinded" } });
  await gm({ remove_condition: { target_id: "rogue", condition: "prone" } }, { heal: { target_id: "rogue", amount: 5, temporary: true } });
  await gm({ damage: { target_id: "wizard", amount: 35, damage_type: "fire" } });
  await gm({ heal: { target_id: "wizard", amount: 3 } }, { remove_creature: { target_id: "skeleton-3" } });
  await gm({ set_resource: { target_id: "fighter", resource_id: "potion-of-healing", value: 3 } });
  await play("pauseCombat");
  await play("resumeCombat");

  await play("setStandingOrders", { actor_id: "late", orders: { prompts: true } });
  const { prompt } = await intend({ intent_type: "move", target_zone_id: "4,5" });
  await play("answerPrompt", { actor_id: "late", prompt_id: prompt.id });
  const { rulings } = await intend({ intent_type: "improvise", text: "I topple the brazier." });
  await gm({ rule: { ruling_id: rulings[0].id, text: "It falls." } });
  await play("rewindCombat", { to_seq: view.seq });

  let now = await gm({ add_effect: { effect_id: "hidden", target_id: "skeleton-2" } });
  while (now.round < 3 && !now.ended) now = await play("advanceMonsterTurn");
  await play("endCombat");
  const expected = "vanished view_refreshed rewound door_changed creature_added departed healed prompt_answered ruling_made paused";
  assert.deepEqual(
    expected.split(" ").filter((type) => !types.has(type)),
    [],
  );
});

test("applyBatch takes a command's reply, skips what it has, and refuses a gap", async (t) => {
  const host = await dev.connect(t);
  const { handle, events, view } = freeze(await ambush(host));
  assert.deepEqual(events.reduce(applyEvent, undefined), view);
  const [first, second] = freeze([await host.advanceMonsterTurn({ handle }), await host.advanceMonsterTurn({ handle })]);
  assert.deepEqual([first, first, second, first].reduce(applyBatch, view), (await host.getCombat({ handle })).view);
  assert.throws(() => applyBatch(view, second), { code: "invalid_field", field: "from_seq" });
  assert.throws(() => applyEvent(undefined, first.events[0]), { field: "view" });
  assert.deepEqual(applyEvent(view, { seq: 99, type: "of_a_later_release", of_a_later_release: {} }), { ...view, seq: 99 });
});
