import { persist } from "./follow.js";
import { applyBatch } from "./replica.js";

/** @import { Calls } from "./calls.js" */
/** @import { FollowOptions } from "./follow.js" */
/** @import { Countdown, EventBatch, View } from "./messages.js" */

/**
 * @typedef {object} Update
 * @property {View} view Shares its unchanged parts with the view before, so treat it as read-only.
 * @property {Countdown[]} countdowns The timers that are set.
 * @property {EventBatch} [batch] What led to the view. Absent from the view that the loop joins at.
 */

/**
 * @param {Calls} calls
 * @param {string} handle
 * @param {FollowOptions} options
 * @param {(afterSeq: number, found: boolean) => AsyncIterable<EventBatch>} follow
 * @returns {AsyncGenerator<Update, void, void>}
 */
export async function* watch(calls, handle, { signal, viewer }, follow) {
  /** @type {View | undefined} */
  let view;
  // GetCombat takes no viewer, so another's view is built from the first event.
  if (!viewer) {
    const joined = await persist(signal, () => calls.getCombat({ handle }, { signal }));
    view = joined.view;
    if (view) yield { view, countdowns: joined.countdowns };
  }
  for await (const batch of follow(view?.seq ?? 0, Boolean(view))) {
    view = applyBatch(view, batch);
    yield { view, countdowns: batch.countdowns, batch };
  }
}
