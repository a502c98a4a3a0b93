// With no scene, everyone is in reach of everyone. The sides are drawn facing each other.

import { svg } from "../../dom.js";

/** @import { View } from "../../client/messages.js" */
/** @import { Board, Spot } from "./board.js" */

/**
 * @param {View} view
 * @returns {Board}
 */
export function ranksBoard(view) {
  const spots = [...spotsOf(view).values()];
  const rx = Math.max(4, ...spots.map(({ x, size }) => (Math.abs(x) + size) * 1.25));
  const ry = Math.max(2.6, ...spots.map(({ y, size }) => (Math.abs(y) + size) * 1.25));
  const floor = ["floor", "rim"].map((layer) => svg("ellipse", { class: layer, rx, ry }));
  return {
    bounds: { x: -rx, y: -ry, width: 2 * rx, height: 2 * ry + 0.6 },
    ground: [svg("g", { class: "zone" }, floor, svg("text", { y: ry + 0.4 }, "No map: everyone is within reach"))],
    fixtures: () => [],
    spots: spotsOf,
    centre: () => ({ x: 0, y: 0 }),
    placeAt: () => undefined,
    step: (place) => place,
    shape: () => ({ fill: "", edge: "" }),
    fills: () => [],
    describe: () => "",
  };
}

/** @param {View} view */
function spotsOf({ combatants }) {
  /** @type {Map<string, Spot>} */
  const spots = new Map();
  for (const facing of [-1, 1]) {
    const rank = combatants.filter(({ side }) => (side === "party") === facing < 0);
    const sizes = rank.map(({ squares }) => Math.sqrt(Math.max(1, squares)));
    const [deep, gap] = [Math.ceil(Math.sqrt(rank.length * 1.5)), Math.max(...sizes) + 0.25];
    for (const [i, { id }] of rank.entries()) {
      const file = Math.floor(i / deep);
      const y = ((i % deep) - (Math.min(deep, rank.length - file * deep) - 1) / 2) * gap;
      spots.set(id, { x: facing * (0.6 + (file + 0.5) * gap), y, size: sizes[i] });
    }
  }
  return spots;
}
