// The creatures on the board. Each keeps its element, so that a move is seen as one.

import { fill, svg } from "../../dom.js";
import { colourOf, monogram, nameOf, vigour } from "../creatures.js";
import { icons } from "../widgets.js";
import { length } from "../words.js";

/** @import { CombatantView, View } from "../../client/messages.js" */
/** @import { Spot } from "./board.js" */

export class Tokens {
  layer = svg("g");
  /** @type {Map<string, SVGGElement>} */
  #drawn = new Map();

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
      elements[i].style.transform = `translate(${x}px, ${y}px) scale(${size})`;
      fill(elements[i], face(view, creature, size));
    }
  }
}

/**
 * A token one unit wide, about its centre.
 * @param {View} view
 * @param {CombatantView} creature
 * @param {number} size
 */
function face(view, creature, size) {
  const { id, dead, altitude, conditions } = creature;
  if (dead)
    return [
      svg("circle", { class: "stain", r: 0.36 }),
      svg("path", { class: "skull", d: icons.skull, transform: "scale(.024) translate(-12 -12)" }),
    ];
  const lift = altitude > 0 ? 0.16 / size : 0.04 / size;
  /** @type {(kind: string, x: number, y: number, text: string) => SVGElement} Badges are the same size on any token. */
  const badge = (kind, x, y, text) => {
    const width = 0.16 + text.length * 0.13;
    const box = svg("rect", { x: -width / 2, y: -0.15, width, height: 0.3, rx: 0.15 });
    return svg(
      "g",
      { class: `badge ${kind}`, transform: `translate(${x} ${y}) scale(${1 / Math.max(1, size * 0.7)})` },
      box,
      svg("text", {}, text),
    );
  };
  return [
    svg("circle", { class: "shadow", r: 0.45, cx: lift, cy: lift * 1.5 }),
    svg("circle", { class: "halo", r: 0.5 }),
    svg("circle", { class: "base", r: 0.45 }),
    svg("circle", {
      class: "life",
      r: 0.405,
      pathLength: 100,
      "stroke-dasharray": `${vigour(creature) * 100} 100`,
      transform: "rotate(-90)",
    }),
    svg("circle", { class: "body", r: 0.345 }),
    svg("circle", { class: "gloss", r: 0.345 }),
    svg("text", { class: "monogram", transform: conditions.includes("prone") && "rotate(-70)" }, monogram(nameOf(view, id))),
    conditions.length > 0 && badge("ill", 0.33, -0.33, conditions.length > 1 ? String(conditions.length) : "!"),
    altitude > 0 && badge("height", 0, 0.46, `▲${length(view, altitude)}`),
  ];
}
