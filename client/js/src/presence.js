/** @import { Attendee, Presence } from "./messages.js" */

/**
 * Passes on each Presence that is news. The gateway's `joined` and `left` belong to one subscription,
 * and would be wrong after a reconnection or for a follower that came later, so they are worked out again.
 * @param {(presence: Presence) => void} tell
 * @returns {(presence: Presence) => void}
 */
export function trackPresence(tell) {
  /** @type {Presence | undefined} */
  let known;
  return (now) => {
    const joined = without(now.present, known?.present ?? []);
    const left = without(known?.present ?? [], now.present);
    const news = joined.length + left.length > 0 || now.spectators !== known?.spectators;
    known = now;
    if (news) tell(structuredClone({ ...now, joined, left }));
  };
}

/**
 * Attendees are counted, since players with no subject look alike to other players.
 * @param {Attendee[]} some
 * @param {Attendee[]} others
 */
function without(some, others) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const key of others.map(identity)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return some.filter((attendee) => {
    const count = counts.get(identity(attendee)) ?? 0;
    counts.set(identity(attendee), count - 1);
    return count <= 0;
  });
}

/** @param {Attendee} attendee */
const identity = ({ role, subject, actor_ids }) => JSON.stringify([role, subject, actor_ids]);
