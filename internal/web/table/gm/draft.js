// An encounter that is being built.

import { words } from "../form.js";
import { nameOf, squaresOf } from "./content.js";
import { mapOptions, presetMap } from "./maps.js";
import { place } from "./placing.js";

/** @import { ContentEntry, StartCombatRequest } from "../client/messages.js" */

/** @typedef {"party" | "encounter"} Side */
/** @typedef {{ side: Side, template: string, name: string, count: number }} Group */

/** As many as a combat may have. */
const maxCreatures = 256;

export class Draft {
  title = "";
  map = mapOptions[0][0];
  /** @type {Group[]} */
  groups = [];

  /** @param {string} ruleset */
  constructor(ruleset) {
    this.ruleset = ruleset;
  }

  /**
   * @param {Side} side
   * @param {ContentEntry} entry
   */
  add(side, entry) {
    // Each of the party has a line, to be named on.
    const like = side === "encounter" && this.groups.find((group) => group.side === side && group.template === entry.id);
    const name = entry.kind === "character" ? words(entry.id.replace(/-\d+$/, "")) : nameOf(entry);
    const group = like || { side, template: entry.id, name, count: 0 };
    this.recount(group, group.count + 1);
    if (!like) this.groups.push(group);
  }

  /**
   * @param {Group} group
   * @param {number} count
   */
  recount(group, count) {
    const others = this.groups.reduce((sum, other) => sum + (other === group ? 0 : other.count), 0);
    if (others + count > maxCreatures) throw new Error(`A fight may have at most ${maxCreatures} creatures.`);
    group.count = count;
    this.groups = this.groups.filter((other) => other.count > 0);
  }

  /**
   * Gives each creature an id, a name that tells it from the others, and a place.
   * @param {import("../client/index.js").Client} fray
   * @returns {Promise<StartCombatRequest>}
   */
  async encounter(fray) {
    const { ruleset, title } = this;
    const scene = presetMap(this.map, ruleset);
    const sized = await Promise.all(this.groups.map(async (group) => ({ ...group, squares: await squaresOf(fray, ruleset, group) })));
    const all = sized.flatMap((group) => Array.from({ length: group.count }, () => group));
    // With no level in its id, a character keeps its player's link as it advances.
    const ids = numbered(
      all.map(({ template }) => template.replace(/-\d+$/, "")),
      "-",
    );
    const names = numbered(
      all.map(({ name, template }) => name.trim() || words(template)),
      " ",
    );
    const figures = all.map((group, i) => ({ ...group, id: ids[i], name: names[i], party: group.side === "party" }));
    const places = place(scene, figures);
    /** @param {Side} side */
    const members = (side) =>
      figures.filter((f) => f.side === side).map(({ id, name, template }) => ({ id, name, template, zone_id: places[id] }));
    return { ruleset, metadata: title ? { title } : undefined, ...scene, party: members("party"), encounter: members("encounter") };
  }
}

/**
 * Numbers the names that come more than once.
 * @param {string[]} names
 * @param {string} joint
 */
function numbered(names, joint) {
  return names.map((name, i) => {
    const alike = (/** @type {string[]} */ some) => some.filter((other) => other === name).length;
    return alike(names) > 1 ? name + joint + alike(names.slice(0, i + 1)) : name;
  });
}
