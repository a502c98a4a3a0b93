// The words of each ruleset that SearchContent does not list.

/**
 * @typedef {object} Vocabulary
 * @property {string} name
 * @property {string} heroes The kind of content that a party is picked from.
 * @property {string[]} abilities
 * @property {string[]} skills
 * @property {string[]} damageTypes
 * @property {string[]} defenses
 * @property {string[]} senses
 * @property {string[]} levels Conditions that come in levels.
 * @property {string[]} effectKinds The kinds of content that an effect may be named after.
 * @property {string[]} turnDefaults
 * @property {Record<string, number>} squares The width of each size that is more than one square.
 * @property {number} stride A distance that any creature can go in one turn.
 */

/** @param {string} text */
const list = (text) => text.split(/\s+/);

/** @type {Record<string, Vocabulary>} */
export const rulesets = {
  srd: {
    name: "5E (SRD 5.2.1)",
    heroes: "character",
    abilities: list("str dex con int wis cha"),
    skills: list(`acrobatics animal-handling arcana athletics deception history insight intimidation investigation
      medicine nature perception performance persuasion religion sleight-of-hand stealth survival`),
    damageTypes: list("acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder"),
    defenses: [],
    senses: list("sight hearing"),
    levels: list("exhaustion"),
    effectKinds: list("spell effect condition"),
    turnDefaults: list("pass dodge ai"),
    squares: { large: 2, huge: 3, gargantuan: 4 },
    stride: 20,
  },
  razor: {
    name: "Einsol's Razor (unofficial)",
    heroes: "monster",
    abilities: list("str agi end cog int cha"),
    skills: list("awareness critical-thinking durability first-aid parkour stealth stunts"),
    damageTypes: list(`acid bleeding bludgeoning cryo electric entropy force gravitational holy hydro miasmic piercing
      poison psychic radiation slashing sonic thermal`),
    defenses: list("fortitude reflex will"),
    senses: list("sight hearing speech"),
    levels: list("exhaustion radiation"),
    effectKinds: list("effect condition injury"),
    turnDefaults: list("pass ai"),
    squares: { large: 3, huge: 6, massive: 10 },
    stride: 6,
  },
};

/** The Challenge Ratings and creature types of srd. */
export const challengeRatings = ["0", "1/8", "1/4", "1/2", ...Array.from({ length: 30 }, (_, i) => String(i + 1))];
export const creatureTypes = list(
  "aberration beast celestial construct dragon elemental fey fiend giant humanoid monstrosity ooze plant undead",
);
