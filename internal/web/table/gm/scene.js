// The GM's commands on the fight as a whole: arrivals, the order of turns, doors and the map.

import { fill, h } from "../dom.js";
import { choice, fileButton, form, number, suggest, text, tick, words } from "../form.js";
import { idOf, readEncounter, squaresOf } from "./content.js";
import { mapOptions, presetMap } from "./maps.js";
import { place } from "./placing.js";

/** @import { Options } from "../form.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Scene } from "./maps.js" */

/** @param {Desk} desk */
export function arrivalForm(desk) {
  return form(
    "Bring it in",
    async (v) => {
      const { combatants, grid_scene, scene_zones } = desk.fight.view();
      const typed = v.text("template");
      const template = idOf(typed);
      let id = template;
      for (let n = 2; combatants.some((creature) => creature.id === id); n++) id = `${template}-${n}`;
      const party = v.text("side") !== "foe";
      const figure = { id, name: typed, party, squares: await squaresOf(desk.fray, desk.ruleset, { template }) };
      const standing = combatants.filter(({ dead, departure }) => !dead && !departure);
      const zone_id = v.text("place") || place({ grid_scene, scene_zones }, [figure], standing)[id];
      const member = { id, template, zone_id, name: v.text("name"), initiative: v.number("initiative"), surprised: v.ticked("surprised") };
      const arrival = v.text("side") === "party" ? { party: member } : { encounter: { ...member, side: party ? "party" : "" } };
      await desk.command({ add_creature: arrival });
    },
    suggest("Creature to add", "template", desk.content("monster", desk.words.heroes), { required: true }),
    text("Name", "name", { maxlength: 40 }),
    choice("Side", "side", [
      ["foe", "A foe"],
      ["party", "One of the party"],
      ["ally", "An ally that I run"],
    ]),
    number("Initiative", "initiative", { min: -100, placeholder: "Rolled" }),
    desk.placeField("Arrives at", { placeholder: "Its side of the map" }),
    tick("Surprised", "surprised"),
  );
}

/** @param {Desk} desk */
export function orderList(desk) {
  const list = h("ol", { class: "gm-list", "aria-label": "Order of turns" });
  /** @type {string[]} */
  let shown = [];
  const draw = () => {
    const { order } = desk.fight.view();
    if (order === shown) return;
    shown = order;
    /** @type {(i: number, by: number, sign: string, way: string) => HTMLElement} */
    const shift = (i, by, sign, way) => {
      const stuck = !(i + by in order);
      const onclick = () =>
        stuck || desk.fight.attempt(desk.command({ reorder: { order: order.with(i, order[i + by]).with(i + by, order[i]) } }));
      const label = `Move ${desk.nameOf(order[i])} ${way}`;
      return h("button", { "aria-label": label, "aria-disabled": stuck, "data-key": `${way} ${order[i]}`, onclick }, sign);
    };
    fill(
      list,
      order.map((id, i) => h("li", {}, h("span", {}, desk.nameOf(id)), shift(i, -1, "↑", "earlier"), shift(i, 1, "↓", "later"))),
    );
  };
  desk.fight.onView(draw);
  draw();
  return list;
}

/** @param {Desk} desk */
export function mapForms(desk) {
  const doors = () => desk.fight.view().grid_scene?.doors ?? [];
  /** @returns {Options} */
  const doorOptions = () =>
    doors().length
      ? doors().map(({ id, open, locked }) => [id, `${words(id)} (${open ? "open" : locked ? "locked" : "closed"})`])
      : [["", "This map has none"]];
  /** @param {Scene} scene */
  const moveTo = async ({ grid_scene, scene_zones }) => {
    const { combatants, grid_scene: onGrid } = desk.fight.view();
    // Off a grid, a view does not give a creature's width.
    const figures = await Promise.all(
      combatants.map(async ({ id, name, side, squares, template, form }) => ({
        id,
        name,
        party: side === "party",
        squares: onGrid ? squares : await squaresOf(desk.fray, desk.ruleset, { template: form || template }),
      })),
    );
    await desk.command({ set_scene: { grid_scene, scene_zones, positions: place({ grid_scene, scene_zones }, figures) } });
  };
  return h(
    "div",
    {},
    form(
      "Open or close it",
      (v) => desk.command({ set_door: { door_id: v.text("door"), open: !doors().find(({ id }) => id === v.text("door"))?.open } }),
      choice("Door", "door", doorOptions, { required: true }),
    ),
    form("Move everyone there", (v) => moveTo(presetMap(v.text("map"), desk.ruleset)), choice("Another map", "map", mapOptions)),
    fileButton("Use a file's map…", (file) => desk.fight.attempt(readEncounter(desk.fray, file).then(moveTo))),
  );
}
