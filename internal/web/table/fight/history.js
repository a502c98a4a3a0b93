// What the log and the replay both need to know of events.

import { nameOf } from "./creatures.js";

/** @import { Event, View } from "../client/messages.js" */

/** These only keep a view current, or say what others go on to tell. */
const bookkeeping = new Set([
  "turn_ended",
  "intent_declared",
  "budget_changed",
  "effect_changed",
  "ground_changed",
  "orders_set",
  "prompt_answered",
  "gm_commanded",
  "options_set",
  "view_refreshed",
]);

/**
 * Whether a reader would miss an event.
 * @param {Event} event
 */
export function worthTelling(event) {
  // An effect such as "in-aura-of-courage" only marks who stands in an area, which the map shows.
  if ((event.effect_started?.effect ?? event.effect_ended)?.effect_id.startsWith("in-")) return false;
  if (event.resource_changed) return Boolean(event.resource_changed.roll);
  if (event.stats_changed) return event.stats_changed.changed.some((figure) => figure !== "figures" && figure !== "speed");
  return !bookkeeping.has(event.type);
}

/**
 * Returns a test of whether a rewind has voided an event. A rewind that is itself voided voids nothing.
 * @param {Event[]} events
 */
export function voidedIn(events) {
  /** @type {[from: number, through: number][]} */
  const ranges = [];
  const voided = (/** @type {number} */ seq) => ranges.some(([from, through]) => from <= seq && seq <= through);
  for (const { seq, rewound } of events.filter((event) => event.rewound).reverse()) {
    if (rewound && !voided(seq)) ranges.push([rewound.voids_from_seq, rewound.voids_through_seq]);
  }
  return voided;
}

/**
 * The server tells namesakes apart by their ids. This gives them the numbers that they have on the rest of the screen.
 * @param {View} view
 * @param {Event} event
 */
export function sentenceOf(view, { sentence = "" }) {
  return view.combatants.reduce((text, { id, name }) => text.replaceAll(`${name} (${id})`, () => nameOf(view, id)), sentence);
}

/**
 * A sentence less its account of the dice, such as "(d20 [11] + 3)".
 * @param {string} sentence
 */
export const briefly = (sentence) => sentence.replace(/ \([^()]*d\d+ \[[^()]*(\([^()]*\)[^()]*)*\)/g, "");
