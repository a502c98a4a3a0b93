// A picture for a creature's token. Fray has no art, so it is guessed from the creature's template and name.

/** @import { CombatantView } from "../client/messages.js" */

export const skull =
  "M12 2C7 2 3.5 5.5 3.5 10.5c0 2.8 1.3 4.7 3.5 6V21h2.5v-2.5h1.2V21h2.6v-2.5h1.2V21H17v-4.5c2.2-1.3 3.5-3.2 3.5-6C20.5 5.5 17 2 12 2zM8.3 9a2.2 2.2 0 1 1-.01 0zM15.7 9a2.2 2.2 0 1 1-.01 0zM12 13.5l1.2 2.5h-2.4z";

/** @type {[RegExp, string][]} Silhouettes on a 24-unit square. The first that fits is taken. */
const emblems = [
  [/skeleton|zombie|ghoul|ghast|lich|wight|wraith|mummy|specter|ghost|vampire/, skull],
  [
    /dragon|wyvern|hydra|drake/,
    "M23 2l-8 4.5 1-5-5 5.5-3 1-1.5 2L1 12l1 2.5 1-1 1 1.2 1-1.2 4 .3-5.5 3.2 1 1.5L12 16c1 2-.5 4-2 6.5h9.5l2.5-3-2-.5 2.5-4-2.5.2L21.5 11 18.5 10.5 18 8.5zM9 10.5l3-1.5-.5 2z",
  ],
  [
    /goblin|kobold|bugbear|\bimp\b|quasit/,
    "M12 5C9 5 7 6.5 6.3 9L0 6.5c1 4 3 6.5 6.2 7C7 17.5 9.5 20.5 12 20.5s5-3 5.8-7c3.2-.5 5.2-3 6.2-7L17.7 9C17 6.5 15 5 12 5zM7.8 10.5l3.2 1.5-2.4 1zM16.2 10.5L13 12l2.4 1zM8.7 15l3.3.8 3.3-.8-1.8 2.7h-3z",
  ],
  [
    /ogre|giant$|troll|\borc\b|minotaur|devil|demon|hulk|ettin|\boni\b/,
    "M3 1.5C1 6 2.5 9 5.5 10L5 17l3.5 5h7l3.5-5-.5-7c3-1 4.5-4 2.5-8.5-.5 3-2 4.3-4.5 4.5C14 4.5 10 4.5 7.5 6 5 5.8 3.5 4.5 3 1.5zM7.3 10l3.7 1.7-3 1.2zM16.7 10L13 11.7l3 1.2zM8 15.5h.8l.7 1.5 1-1.5h3l1 1.5.7-1.5h.8l-1 3.5H9z",
  ],
  [
    /wolf|hound|bear\b|\brat\b|\bcat\b|lion|tiger|panther|boar\b|worg|mastiff|hyena/,
    "M12 11.5c-3 0-7 5-6.5 7.7.5 3 4 1 6.5 1s6 2 6.5-1c.5-2.7-3.5-7.7-6.5-7.7zM8.8 3a2.3 3.3 0 1 0 .01 0zM15.2 3a2.3 3.3 0 1 0 .01 0zM3.7 8a2 2.8 0 1 0 .01 0zM20.3 8a2 2.8 0 1 0 .01 0z",
  ],
  [/drone|golem|sentry|animated/, "M11 2h2v4h5l2 2v3h2v5h-2v3l-2 2H6l-2-2v-3H2v-5h2V8l2-2h5zM7 10v3.5h10V10zM9 16.5V18h6v-1.5z"],
  [
    /wizard|sorcerer|warlock|\bmage|archmage|adept|\bhag\b/,
    "M14 1.5L9.5 6 6.5 16C3 16.7 1 17.7 1 18.7 1 20.3 6 21.5 12 21.5s11-1.2 11-2.8c0-1-2-2-5.5-2.7L15 6.5l4 .5zM12 9.5l.9 2.3 2.1.9-2.1.9-.9 2.3-.9-2.3-2.1-.9 2.1-.9z",
  ],
  [
    /druid|dryad|treant/,
    "M21 2.5C10 2.5 3 7 4.5 17L2 21l1.5 1 2.7-3.5C16 21 22 14 21 2.5zM6.5 17C9 12 12 9 17 6.5 13 10 10.5 13 7.5 17.5z",
  ],
  [
    /paladin|cleric|priest|acolyte|mender/,
    "M12 1.5l9 3v7c0 5-3.5 9-9 11.5-5.5-2.5-9-6.5-9-11.5v-7zM10.7 6v3.5H7V12h3.7v6.5h2.6V12H17V9.5h-3.7V6z",
  ],
  [
    /rogue|bandit|assassin|\bspy|thug|cultist/,
    "M12 1.5C7 4 4 9 4 15l-2 5 10 2.5L22 20l-2-5c0-6-3-11-8-13.5zM12 8c3 1 5 3.5 5 6l-5 5-5-5c0-2.5 2-5 5-6zM8.7 12.5l.7 1.6 1.9-.4zM15.3 12.5l-.7 1.6-1.9-.4z",
  ],
  [/ranger|scout|sniper|archer/, "M22 2l-2 7.5-1.8-2.2L9.5 16v3L6 22.5V18H1.5L5 14.5h3l8.7-8.7L14.5 4z"],
  [
    /fighter|soldier|veteran|barbarian|knight|guard|warrior|raider|duelist|gladiator/,
    "M12 1.5C7 2.5 4 6 4 11v8l6.5 3.5V14L6.5 12.5V10l5.5 1.5 5.5-1.5v2.5L13.5 14v8.5L20 19v-8c0-5-3-8.5-8-9.5z",
  ],
];

/** A view does not name a character's class, but has the features that only it gives. */
const callings = new Map([
  ["arcane-recovery", "wizard"],
  ["innate-sorcery", "sorcerer"],
  ["magical-cunning", "warlock"],
  ["druidic", "druid"],
  ["lay-on-hands", "paladin"],
  ["divine-spark", "cleric"],
  ["sneak-attack", "rogue"],
  ["favored-enemy", "ranger"],
  ["second-wind", "fighter"],
  ["rage", "barbarian"],
]);

/** @type {WeakMap<CombatantView, string | undefined>} A view shares the creatures that did not change with the one before. */
const known = new WeakMap();

/**
 * A path for a creature, if anything fits it.
 * @param {CombatantView} creature
 */
export function emblemOf(creature) {
  if (!known.has(creature)) {
    const { form, template = "", name, id, feature_ids } = creature;
    const calling = feature_ids.map((feature) => callings.get(feature)).find(Boolean);
    const words = (form || calling || `${id} ${template} ${name}`).toLowerCase();
    known.set(creature, emblems.find(([kinds]) => kinds.test(words))?.[1]);
  }
  return known.get(creature);
}
