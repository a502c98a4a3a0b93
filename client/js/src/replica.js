// Keeps a view current by applying events to it. It knows no rule: each event says what changed.
// internal/replica does the same in Go, and the two change together.

import { invalid } from "./error.js";
import { forget } from "./forget.js";

/** @import { CombatantView, Event, View } from "./messages.js" */

/**
 * Returns the view after a run of events: a batch, a page of history or a command's reply. It skips those that the view
 * has, and counts those that were withheld. It changes neither argument.
 * @param {View | undefined} view undefined before a combat's first event
 * @param {{ events: Event[], from_seq: number, through_seq: number }} batch
 * @returns {View}
 */
export function applyBatch(view, { events, from_seq, through_seq }) {
  const seq = view?.seq ?? 0;
  if (from_seq > seq + 1) throw invalid("from_seq", `is ${from_seq}, but the view has only reached ${seq}`);
  for (const event of events) if (event.seq > seq) view = applyEvent(view, event);
  if (!view) throw noView();
  return through_seq > view.seq ? { ...view, seq: through_seq } : view;
}

/**
 * Returns the view after one event. It changes neither argument, and shares with them what it can.
 * @param {View | undefined} view undefined before a combat's first event
 * @param {Event} event
 * @returns {View}
 */
export function applyEvent(view, event) {
  const whole = (event.combat_started ?? event.scene_changed ?? event.rewound ?? event.view_refreshed)?.view;
  if (whole) return { ...whole, seq: event.seq };
  if (!view) throw noView();
  const changes = turnChanges(view, event) ?? sceneChanges(view, event) ?? healthChanges(view, event) ?? creatureChanges(view, event);
  return patch(view, { ...changes, seq: event.seq });
}

const noView = () => invalid("view", "is needed, unless the events open with combat_started");

/** @typedef {(view: View, event: Event) => Partial<View> | undefined} Changes */

/** @type {Changes} */
const turnChanges = (view, event) => {
  switch (event.type) {
    case "order_set":
      return { order: event.order_set.order };
    case "round_started":
      return { round: event.round_started.round };
    case "turn_started": {
      const { actor_id, budget } = event.turn_started;
      return { current_actor_id: actor_id, budget, ...alter(view, actor_id, () => ({ reaction_used: false })) };
    }
    case "turn_ended": // the next may be a hidden creature's, of which no event tells
      return { current_actor_id: "", budget: undefined };
    case "budget_changed":
      return { budget: event.budget_changed.budget };
    case "prompt_opened":
      return { prompt: event.prompt_opened.prompt };
    case "prompt_answered":
      return { prompt: undefined };
    case "ruling_requested":
      return { rulings: view.rulings.concat(event.ruling_requested.ruling ?? []) };
    case "ruling_made":
      return { rulings: view.rulings.filter(({ id }) => id !== event.ruling_made.ruling_id) };
    case "combat_ended":
      return {
        ended: true,
        outcome: event.combat_ended.outcome,
        current_actor_id: "",
        budget: undefined,
        prompt: undefined,
        paused: false,
      };
    case "paused":
      return { paused: true };
    case "resumed":
      return { paused: false };
    case "options_set":
      return { options: event.options_set.options };
  }
};

/** @type {Changes} */
const sceneChanges = (view, event) => {
  switch (event.type) {
    case "creature_added":
      return { combatants: view.combatants.concat(event.creature_added.combatant ?? []) };
    case "ground_changed":
      return { ground_items: event.ground_changed.ground_items };
    case "door_changed": {
      const [scene, { door_id, open }] = [view.grid_scene, event.door_changed];
      return { grid_scene: scene && { ...scene, doors: scene.doors.map((door) => (door.id === door_id ? { ...door, open } : door)) } };
    }
    case "effect_started":
      return { effects: view.effects.concat(event.effect_started.effect ?? []) };
    case "effect_changed": {
      const changed = event.effect_changed.effect;
      return { effects: view.effects.map((effect) => (effect.id === changed?.id ? changed : effect)) };
    }
    case "effect_ended":
      return { effects: view.effects.filter(({ id }) => id !== event.effect_ended.id) };
  }
};

/** @type {Changes} */
const healthChanges = (view, event) => {
  switch (event.type) {
    case "damaged": {
      const { target_id, hp_after, temp_hp_after, health, death_saves } = event.damaged;
      return alter(view, target_id, () => ({ hp: hp_after, temp_hp: temp_hp_after, health, death_saves }));
    }
    case "healed": {
      const { target_id, hp_after, health } = event.healed;
      return alter(view, target_id, () => ({ hp: hp_after, health, death_saves: undefined, dead: false }));
    }
    case "stats_changed": {
      const { target_id, hp, hp_max, temp_hp, ac, speed, exhaustion, health, death_saves, figures } = event.stats_changed;
      const { squares, changed } = event.stats_changed;
      return alter(view, target_id, () => ({
        ...{ hp, hp_max, temp_hp, ac, speed, exhaustion, health, death_saves, figures },
        ...(squares !== undefined && { squares }),
        ...(changed.includes("reaction") && { reaction_used: false }),
      }));
    }
    case "death_save_rolled":
      return alter(view, event.death_save_rolled.actor_id, () => ({ death_saves: event.death_save_rolled.death_saves }));
    case "stabilized":
      return alter(view, event.stabilized.target_id, () => ({ death_saves: { successes: 0, failures: 0, stable: true } }));
    case "died":
      return alter(view, event.died.target_id, ({ hp }) => ({
        dead: true,
        health: "down",
        conditions: [],
        death_saves: undefined,
        ...(hp !== undefined && { hp: 0, temp_hp: 0 }),
      }));
    case "condition_added": {
      const { target_id, condition } = event.condition_added;
      return alter(view, target_id, ({ conditions }) => ({ conditions: [...conditions, condition].sort() }));
    }
    case "condition_removed": {
      const { target_id, condition } = event.condition_removed;
      return alter(view, target_id, ({ conditions }) => ({ conditions: conditions.filter((other) => other !== condition) }));
    }
  }
};

/** @type {Changes} */
const creatureChanges = (view, event) => {
  switch (event.type) {
    case "initiative_rolled":
      return alter(view, event.initiative_rolled.actor_id, () => ({ initiative: event.initiative_rolled.initiative }));
    case "moved": {
      const { actor_id, path, altitudes } = event.moved;
      return alter(view, actor_id, () => ({ zone_id: path.at(-1) ?? "", altitude: altitudes.at(-1) ?? 0 }));
    }
    case "control_assigned":
      return alter(view, event.control_assigned.actor_id, () => ({ controller: event.control_assigned.controller }));
    case "hiding_changed": {
      const { actor_id, vanished, hidden, zone_id, altitude } = event.hiding_changed;
      return vanished ? forget(view, actor_id) : alter(view, actor_id, () => ({ hidden, zone_id, altitude }));
    }
    case "reacted":
      return alter(view, event.reacted.actor_id, ({ reaction_used }) => ({ reaction_used: reaction_used || !event.reacted.free }));
    case "departed":
      return alter(view, event.departed.actor_id, () => ({ departure: event.departed.departure }));
    case "orders_set":
      return alter(view, event.orders_set.actor_id, () => ({ orders: event.orders_set.orders }));
    case "sheet_changed": {
      const { actor_id, form, weapon_ids, spell_ids, feature_ids, resources, resource_maximums } = event.sheet_changed;
      return alter(view, actor_id, () => ({ form, weapon_ids, spell_ids, feature_ids, resources, resource_maximums }));
    }
    case "hands_changed": {
      const { actor_id, held, weapon_ids } = event.hands_changed;
      return alter(view, actor_id, () => ({ held, weapon_ids }));
    }
    case "resource_changed": {
      const { actor_id, item, resource_id, left } = event.resource_changed;
      const counts = item ? "items" : "resources";
      return alter(view, actor_id, (creature) => ({ [counts]: { ...creature[counts], [resource_id]: left } }));
    }
  }
};

/**
 * Changes one creature, if the view has it.
 * @param {View} view
 * @param {string} id
 * @param {(creature: CombatantView) => Partial<CombatantView>} changes
 */
function alter(view, id, changes) {
  return { combatants: view.combatants.map((creature) => (creature.id === id ? patch(creature, changes(creature)) : creature)) };
}

/**
 * Copies a message with some fields changed. One that becomes undefined is left out, as on the wire.
 * @template {object} T
 * @param {T} message
 * @param {Partial<T>} changes
 * @returns {T}
 */
function patch(message, changes) {
  const copy = { ...message, ...changes };
  for (const field in changes) if (changes[field] === undefined) delete copy[field];
  return copy;
}
