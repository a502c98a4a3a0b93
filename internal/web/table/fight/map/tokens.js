// The creatures on the board. Each keeps its element, so that a move is seen as one.

import { fill, svg } from "../../dom.js";
import { colourOf, monogram, nameOf, vigour } from "../creatures.js";
import { emblemOf, skull } from "../emblems.js";
import { length } from "../words.js";

/** @import { CombatantView, View } from "../../client/messages.js" */
/** @import { Spot } from "./board.js" */

export class Tokens {
  layer = svg("g");
  /** @type {Map<string, SVGGElement>} */
  #drawn = new Map();
  /** @type {CombatantView[]} */
  #last = [];

  /**
   * @param {View} view
   * @param {Map<string, Spot>} spots
   * @param {string} selected
   */
  draw(view, spots, selected) {
    const creatures = view.combatants.filter(({ id, departure }) => spots.has(id) && departure !== "fled" && departure !== "removed");
    creatures.sort((a, b) => Number(b.dead) - Number(a.dead) || a.altitude - b.altitude || b.squares - a.squares);
    const before = this.#drawn;
    this.#drawn = new Map(creatures.map(({ id }) => [id, before.get(id) ?? svg("g", { "data-creature": id })]));
    const elements = [...this.#drawn.values()];
    if (elements.length !== before.size || elements.some((element, i) => this.layer.children[i] !== element)) fill(this.layer, elements);

    for (const [i, creature] of creatures.entries()) {
      const { id, health, dead, hidden, departure, conditions } = creature;
      const { x, y, size } = /** @type {Spot} */ (spots.get(id));
      const states = {
        dead,
        current: id === view.current_actor_id,
        selected: id === selected,
        faint: hidden || departure || conditions.includes("invisible"),
      };
      elements[i].setAttribute("class", ["token", health, ...Object.entries(states).flatMap(([state, on]) => (on ? state : []))].join(" "));
      elements[i].style.setProperty("--side", colourOf(view, creature));
      elements[i].style.transform = `translate(${x}px, ${y}px) scale(${size / 100})`;
      // An arrival can change what others are called.
      const same = before.has(id) && this.#last.length === view.combatants.length && this.#last.includes(creature);
      if (!same) fill(elements[i], face(view, creature, size));
    }
    this.#last = view.combatants;
  }
}

/**
 * A token 100 units wide, about its centre. Browsers draw curves and text badly at a size of 1.
 * @param {View} view
 * @param {CombatantView} creature
 * @param {number} size
 */
function face(view, creature, size) {
  const { id, dead, altitude, conditions } = creature;
  /** @type {(d: string) => SVGElement} */
  const silhouette = (d) => svg("path", { class: "emblem", d, transform: "scale(2.2) translate(-12 -12)" });
  if (dead) return [svg("circle", { class: "stain", r: 36 }), silhouette(skull)];
  const [name, emblem] = [nameOf(view, id), emblemOf(creature)];
  const lift = (altitude > 0 ? 18 : 4) / size;
  /** @type {(kind: string, x: number, y: number, text: string) => SVGElement} Badges grow less than the token does. */
  const badge = (kind, x, y, text) => {
    const width = 20 + text.length * 16;
    const box = svg("rect", { x: -width / 2, y: -18, width, height: 36, rx: 18 });
    return svg(
      "g",
      { class: `badge ${kind}`, transform: `translate(${x} ${y}) scale(${1 / Math.max(1, size * 0.8)})` },
      box,
      svg("text", {}, text),
    );
  };
  const picture = emblem ? silhouette(emblem) : svg("text", { class: "monogram" }, monogram(name));
  const alike = emblem && view.combatants.some((other) => other !== creature && emblemOf(other) === emblem);
  const mark = alike && (name.match(/ (\d{1,3})$/)?.[1] ?? monogram(name));
  return [
    svg("circle", { class: "shadow", r: 47, cx: lift, cy: lift * 1.5 }),
    svg("circle", { class: "halo", r: 53 }),
    svg("circle", { class: "base", r: 48 }),
    svg("circle", { class: "life", r: 44, pathLength: 100, "stroke-dasharray": `${vigour(creature) * 100} 100`, transform: "rotate(-90)" }),
    svg("circle", { class: "body", r: 38 }),
    svg("circle", { class: "gloss", r: 38 }),
    svg("g", { transform: conditions.includes("prone") && "rotate(-75)" }, picture),
    mark && badge("mark", 35, 27, mark),
    conditions.length > 0 && badge("ill", 33, -33, conditions.length > 1 ? String(conditions.length) : "!"),
    altitude > 0 && badge("height", 0, 57, `▲${length(view, altitude)}`),
  ];
}
