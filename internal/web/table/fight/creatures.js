// What the screen asks about a view's creatures.

/** @import { CombatantView, View } from "../client/messages.js" */
/** @import { Me } from "./screen.js" */

/**
 * @param {View} view
 * @param {string | undefined} id
 */
export const find = (view, id) => view.combatants.find((creature) => creature.id === id);

/**
 * A creature's name, with a number if others have that name too: that of its id, where each has one.
 * @param {View} view
 * @param {string} id
 */
export function nameOf(view, id) {
  const name = find(view, id)?.name || id || "Someone unseen";
  const namesakes = view.combatants.filter((other) => other.name === name);
  if (namesakes.length < 2) return name;
  const numbers = namesakes.map((other) => other.id.match(/\d+$/)?.[0]);
  const place = namesakes.findIndex((other) => other.id === id);
  return `${name} ${numbers.every(Boolean) && new Set(numbers).size === numbers.length ? numbers[place] : place + 1}`;
}

/**
 * What fits on a token: "Goblin Warrior 2" is "G2", and "Rogue" is "Ro".
 * @param {string} name
 */
export function monogram(name) {
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? [name];
  const [[first = "?", second = ""], last = ""] = [[...words[0]], words.at(-1)];
  return first.toUpperCase() + (words.length < 2 ? second : /^\d{1,3}$/.test(last) ? last : [...last][0].toUpperCase());
}

/**
 * The colour of a creature's side.
 * @param {View} view
 * @param {CombatantView} creature
 */
export function colourOf(view, { side }) {
  if (side === "party") return "var(--party)";
  const sides = [...new Set(view.combatants.map((other) => other.side))].filter((other) => other !== "party");
  return ["var(--foe)", "#d9a441", "#b184f0", "#52c7a5", "#e884c0"][sides.indexOf(side) % 5];
}

/**
 * How much of its HP a creature has, from 0 to 1. If that is hidden, it is as much as its health tells.
 * @param {CombatantView} creature
 */
export function vigour({ hp, hp_max, health }) {
  if (hp !== undefined && hp_max) return Math.min(1, hp / hp_max);
  return health === "healthy" ? 1 : health === "bloodied" ? 0.5 : 0;
}

/** @param {CombatantView} creature */
export const isOut = ({ dead, departure }) => dead || departure !== "";

/** @param {Me} me */
export const isGm = ({ role }) => role === "gm" || role === "host";

/**
 * Whether the server will take the user's commands for a creature.
 * @param {Me} me
 * @param {CombatantView | undefined} creature
 */
export function commands(me, creature) {
  if (!creature || isGm(me)) return Boolean(creature);
  if (me.role !== "player") return false;
  return creature.controller ? creature.controller === `player:${me.subject}` : me.actors.includes(creature.id);
}

/**
 * Who decides what the current creature does: itself or, under razor, the one that dominates it.
 * @param {View} view
 */
export function deciderOf(view) {
  const current = view.current_actor_id;
  const hold = view.ruleset === "razor" && view.effects.find((effect) => effect.effect_id === "dominated" && effect.target_id === current);
  const master = hold ? find(view, hold.source_id) : undefined;
  return master && !isOut(master) && !master.conditions.includes("unconscious") ? master.id : current;
}
