// Keeps the store level with the combat. The client resends and resumes, so there is nothing here about faults.

import { applyBatch } from "../client/index.js";
import { Store } from "./store.js";

/** @import { Client } from "../client/index.js" */
/** @import { Countdown, GetCombatResponse, View } from "../client/messages.js" */

/** How far this machine's clock is ahead of the server's, which a countdown's `due_at` goes by. */
let skew = 0;

/**
 * Returns a store that holds the combat as it is now.
 * @param {GetCombatResponse} combat
 */
export function join({ view, countdowns, seed_hash }) {
  for (const { due_at, left_ms } of countdowns) if (due_at) skew = Date.now() + left_ms - Date.parse(due_at);
  return new Store({
    view: /** @type {View} */ (view),
    events: [],
    heard: 0,
    fresh: [],
    timers: countdowns.map(timerOf),
    seedHash: seed_hash,
    selected: "",
    busy: false,
  });
}

/**
 * Follows from the first event, for the log's sake; the view skips what it already has. It returns if the combat is deleted.
 * @param {Client} fray
 * @param {string} handle
 * @param {Store} store
 * @param {AbortSignal} signal
 */
export async function follow(fray, handle, store, signal) {
  for await (const batch of fray.follow(handle, { sentences: true, signal })) {
    const { view, events } = store.state;
    for (const event of batch.events) events.push(event);
    store.set({ heard: events.length });
    if (batch.through_seq <= view.seq) continue;
    if (batch.committed_at) skew = Date.now() - Date.parse(batch.committed_at);
    const next = applyBatch(view, batch);
    store.set({ view: next, timers: batch.countdowns.map(timerOf), fresh: batch.events.filter(({ seq }) => seq > view.seq) });
    if (!next.ended) store.set({ past: undefined });
  }
}

/** @param {Countdown} countdown */
const timerOf = (countdown) => ({ ...countdown, dueAt: countdown.due_at ? Date.parse(countdown.due_at) + skew : 0 });
