// Finds everyone somewhere to stand on a new map.

import { point, rectangles } from "./maps.js";

/** @import { GridSceneInput } from "../client/messages.js" */

/** @typedef {{ id: string, name: string, squares: number, party: boolean }} Figure */
/** @typedef {{ zone_id: string, squares: number }} Standing */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/**
 * Returns a zone id for each figure's id, with the party on one side and the rest on the other. It throws if there is no room.
 * @param {import("./maps.js").Scene} scene
 * @param {Figure[]} figures
 * @param {Standing[]} [standing] those who are there already
 * @returns {Record<string, string>}
 */
export function place({ grid_scene, scene_zones }, figures, standing = []) {
  if (grid_scene) return placeOnGrid(grid_scene, figures, standing);
  const zones = scene_zones?.zones;
  return zones ? Object.fromEntries(figures.map(({ id, party }) => [id, zones.at(party ? 0 : -1)?.id ?? ""])) : {};
}

/**
 * @param {GridSceneInput} grid
 * @param {Figure[]} figures
 * @param {Standing[]} standing
 */
function placeOnGrid({ width = 0, height = 0, blocked_cells, walls = [], doors = [] }, figures, standing) {
  // A wall is a box with no thickness, which overlaps only a figure that straddles it.
  const taken = rectangles(blocked_cells).concat(
    standing.map(({ zone_id, squares }) => ({ ...point(zone_id), width: squares, height: squares })),
    [...walls, ...doors].map(({ from, to }) => {
      const [a, b] = [point(from), point(to)];
      return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
    }),
  );
  const largestFirst = figures.toSorted((a, b) => b.squares - a.squares);
  return Object.fromEntries(
    largestFirst.map(({ id, name, squares, party }) => {
      const camp = { x: party ? 3.5 : width - 4.5, y: height / 2 };
      let best;
      for (let y = 0; y + squares <= height; y++) {
        for (let x = 0; x + squares <= width; x++) {
          // Ranks are wider than they are deep.
          const distance = Math.hypot(2 * (x + squares / 2 - camp.x), y + squares / 2 - camp.y);
          const box = { x, y, width: squares, height: squares, distance };
          if (distance < (best?.distance ?? Infinity) && !taken.some((other) => overlap(box, other))) best = box;
        }
      }
      if (!best) throw new Error(`This map has no room for ${name}. Choose a larger one.`);
      taken.push(best);
      return [id, `${best.x},${best.y}`];
    }),
  );
}

/**
 * @param {Box} a
 * @param {Box} b
 */
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
