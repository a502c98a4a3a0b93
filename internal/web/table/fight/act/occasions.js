// What has happened, for each of a prompt's triggers.

import { title } from "../words.js";

/** @type {Record<string, (actor: string, subject: string) => string>} */
const occasions = {
  attacked: (actor, subject) => `${subject} attacks ${actor}.`,
  attacks: (actor, subject) => `${actor} is about to attack ${subject}.`,
  damaged: (actor) => `${actor} has taken damage.`,
  deals_damage: (actor, subject) => `${actor} has hurt ${subject}.`,
  defended: (actor, subject) => `${actor} has defended against ${subject}.`,
  drops: (actor) => `${actor} is dropping to 0 HP.`,
  falling: (actor) => `${actor} is dropping to 0 HP.`,
  falls: (_, subject) => `${subject} is falling.`,
  hits: (actor, subject) => `${actor} hits ${subject}.`,
  initiative: (actor) => `${actor} rolls initiative.`,
  is_hit: (actor, subject) => `${subject} hits ${actor}.`,
  leaves_reach: (actor, subject) => `${subject} is leaving ${actor}’s reach.`,
  legendary_action: (actor) => `A turn has ended, and ${actor} may take a Legendary Action.`,
  misses: (actor, subject) => `${actor} misses ${subject}.`,
  other_drops: (_, subject) => `${subject} is dropping to 0 HP.`,
  other_move_end: (_, subject) => `${subject} has moved.`,
  other_to_be_damaged: (_, subject) => `${subject} is about to take damage.`,
  other_turn_end: (_, subject) => `${subject}’s turn is ending.`,
  other_turn_start: (_, subject) => `${subject}’s turn is starting.`,
  ready: (actor) => `What ${actor} was waiting for has happened.`,
  spell_cast: (_, subject) => `${subject} is casting a spell.`,
  targeted: (actor, subject) => `${subject} targets ${actor}.`,
  test_fails: (_, subject) => `${subject} has failed a roll.`,
  test_passes: (_, subject) => `${subject} has succeeded on a roll.`,
  to_be_damaged: (actor) => `${actor} is about to take damage.`,
};

/**
 * @param {string} trigger
 * @param {string} actor the name of whoever decides
 * @param {string} subject that of the other creature concerned
 */
export const occasionOf = (trigger, actor, subject) => occasions[trigger]?.(actor, subject) ?? `${title(trigger)}.`;
