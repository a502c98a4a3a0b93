// A user's program, which package.test.js type-checks against the packed client. It is never run.
import { FrayError, applyBatch, connect } from "@frayserver/client";
import type { Client, EventOf, IntentInput, Update, View } from "@frayserver/client";

const fray: Client = await connect({ gateways: ["127.0.0.1:8080"], token: async ({ signal }) => String(signal.aborted) });
const { handle, view } = await fray.startCombat({ session_id: "s", rng_seed: 1n, party: [{ id: "a", srd: { level: 3 } }] });
const intent: IntentInput = { intent_type: "pass", metadata: { said: ["hello", 1, null] } };
export const next: View = applyBatch(view, await fray.submitPlayerIntent({ handle, actor_id: "a", intent }));
export const amounts: number[] = [];

for await (const batch of fray.follow(handle, { afterSeq: 0, presence: ({ joined }) => joined[0].subject })) {
  for (const event of batch.events) {
    if (event.type === "damaged") amounts.push((event satisfies EventOf<"damaged">).damaged.amount);
    // @ts-expect-error: only an event of that type has it
    amounts.push(event.damaged.amount);
    // @ts-expect-error: there is no such type
    if (event.type === "damage") break;
  }
}

for await (const update of fray.watch(handle, { viewer: { actor_ids: ["a"] } })) {
  amounts.push((update satisfies Update).view.round);
  // @ts-expect-error: HP may be hidden
  amounts.push(update.view.combatants[0].hp);
}

// @ts-expect-error: fields are in snake_case
await fray.getCombat({ handle, seenSeq: 1 }).catch((error) => error instanceof FrayError && error.code.length + error.field.length);
// @ts-expect-error: a token is needed
await connect({ gateways: "127.0.0.1:8080" });
