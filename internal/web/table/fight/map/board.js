// A board is a scene as a picture. The rest of the map is the same for a grid, for zones and for no scene.

import { gridBoard } from "./grid.js";
import { ranksBoard } from "./ranks.js";
import { zonesBoard } from "./zones.js";

/** @import { Area, CombatantView, View } from "../../client/messages.js" */
/** @import { Box, Point } from "./cells.js" */

/** @typedef {Point & { size: number }} Spot The centre and width of a token. */

/**
 * @typedef {object} Board
 * @property {Box} bounds
 * @property {SVGElement[]} ground What never changes.
 * @property {(view: View) => SVGElement[]} fixtures What changes, such as doors.
 * @property {(view: View) => Map<string, Spot>} spots Where each creature is drawn.
 * @property {(place: string) => Point} centre
 * @property {(point: Point) => string | undefined} placeAt
 * @property {(place: string, dx: number, dy: number) => string} step The place that an arrow key leads to.
 * @property {(places: string[]) => { fill: string, edge: string }} shape Paths for some places.
 * @property {(area: Area, source: CombatantView | undefined) => string[]} fills The places in a lasting area.
 * @property {(place: string) => string} describe
 */

/**
 * @param {View} view
 * @returns {Board}
 */
export function boardOf(view) {
  if (view.grid_scene) return gridBoard(view, view.grid_scene);
  return view.scene_zones ? zonesBoard(view, view.scene_zones) : ranksBoard(view);
}

/**
 * Changes when a view needs another board.
 * @param {View} view
 */
export function sceneKey({ grid_scene, scene_zones, combatants }) {
  return JSON.stringify(grid_scene ? { ...grid_scene, doors: [] } : (scene_zones ?? combatants.length));
}
