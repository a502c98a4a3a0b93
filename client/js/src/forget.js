// What a viewer loses when a creature hides. It mirrors Forget in internal/projection.

/** @import { View } from "./messages.js" */

/** The fields that hold a creature's id, or a list of them, in any part of a view. */
const creatureFields = /^((actor|target|source|other|subject|creature|current_actor)_id|(actor|target|spared)_ids|order)$/;

/**
 * Returns a view without a creature, all that is about it, and every mention of it.
 * @param {View} view
 * @param {string} id
 * @returns {Partial<View>}
 */
export function forget(view, id) {
  const combatants = view.combatants.filter((creature) => creature.id !== id);
  return { ...erase({ ...view, combatants }, "", id), ...(view.current_actor_id === id && { budget: undefined }) };
}

/**
 * Returns the value itself if it has nothing to erase.
 * @param {any} value
 * @param {string} field
 * @param {string} id
 * @returns {any}
 */
function erase(value, field, id) {
  const names = creatureFields.test(field);
  if (names && value === id) return "";
  if (typeof value !== "object" || field === "metadata") return value;
  if (Array.isArray(value)) {
    const others = value.filter((element) => (names ? element : (element.actor_id ?? element.target_id)) !== id);
    const kept = others.map((element) => erase(element, field, id));
    return kept.length === value.length && kept.every((element, i) => element === value[i]) ? value : kept;
  }
  const parts = Object.entries(value).map(([name, part]) => [name, erase(part, name, id)]);
  return parts.every(([name, part]) => part === value[name]) ? value : Object.fromEntries(parts);
}
