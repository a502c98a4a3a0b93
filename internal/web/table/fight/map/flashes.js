// Shows blows, misses and healing for a moment, where they happen.

import { svg } from "../../dom.js";

/** @import { Event } from "../../client/messages.js" */
/** @import { Spot } from "./board.js" */

/** The most of one batch that are shown, and the time between them and of each. */
const [most, staggerMs, lifeMs] = [24, 160, 1500];

/**
 * @param {SVGElement} layer
 * @param {Event[]} events
 * @param {Map<string, Spot>} spots
 */
export function flash(layer, events, spots) {
  if (document.hidden) return;
  const flashes = events.map((event) => flashOf(event, spots)).filter((parts) => parts.length > 0);
  for (const [i, parts] of flashes.slice(-most).entries()) {
    const group = svg("g", {}, parts);
    setTimeout(() => layer.append(group), i * staggerMs);
    setTimeout(() => group.remove(), i * staggerMs + lifeMs);
  }
}

/**
 * @param {Event} event
 * @param {Map<string, Spot>} spots
 */
function flashOf({ attack_rolled: attack, damaged, healed }, spots) {
  const to = spots.get((attack ?? damaged ?? healed)?.target_id ?? "");
  if (!to) return [];
  /** @type {(kind: string, text: string) => SVGElement} */
  const float = (kind, text) => svg("text", { class: `float ${kind}`, x: to.x, y: to.y - 0.3 }, text);
  if (damaged)
    return [
      svg("circle", { class: "burst", cx: to.x, cy: to.y, r: to.size / 2 }),
      float("harm", damaged.amount > 0 ? `−${damaged.amount}` : "Unhurt"),
    ];
  if (healed) return [float("boon", `+${healed.amount}`)];
  const from = spots.get(attack?.actor_id ?? "");
  const streak = from ? [svg("path", { class: "streak", d: `M${from.x} ${from.y}L${to.x} ${to.y}`, pathLength: 1 })] : [];
  return attack?.hit ? streak : [...streak, float("", "Miss")];
}
