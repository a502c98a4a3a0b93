// Maps that either ruleset can play on. The party comes from the left, or starts in the first zone.

import { rulesets } from "./vocabulary.js";

/** @import { StartCombatRequest } from "../client/messages.js" */

/** @typedef {Pick<StartCombatRequest, "grid_scene" | "scene_zones">} Scene */

/** @type {Record<string, (stride: number) => Scene>} */
const presets = {
  "Forest clearing": () => ({
    grid_scene: {
      width: 20,
      height: 14,
      blocked_cells: ["0,0:2,0", "0,1", "6,2", "13,1:14,1", "19,0:19,1", "9,4", "11,9", "5,11", "0,13:1,13", "14,12", "18,13:19,13"],
      difficult_cells: ["7,1:9,2", "8,10:10,12", "15,2:16,3"],
      half_cover_cells: ["6,5", "7,8:7,9", "12,5:13,5"],
    },
  }),
  "Ruined keep": () => ({
    grid_scene: {
      width: 22,
      height: 14,
      walls: [
        { from: "9,0", to: "9,2" },
        { from: "9,4", to: "9,11" },
        { from: "9,13", to: "9,14" },
      ],
      doors: [{ id: "gate", from: "9,5", to: "9,9", open: true }],
      blocked_cells: ["12,3", "16,3", "12,10", "16,10"],
      difficult_cells: ["8,2:10,3", "8,11:9,12"],
      half_cover_cells: ["6,4", "6,9", "13,6:13,7"],
    },
  }),
  Cavern: () => ({
    grid_scene: {
      width: 26,
      height: 18,
      blocked_cells: [
        "0,0:25,0",
        "0,1:6,3",
        "7,1:9,1",
        "22,1:25,2",
        "0,14:5,16",
        "6,16:11,16",
        "21,15:25,16",
        "0,17:25,17",
        "10,4:11,5",
        "12,12:13,13",
      ],
      difficult_cells: ["7,2:9,4", "14,14:18,16", "11,8:12,9"],
      three_quarters_cover_cells: ["7,7", "8,11", "15,4"],
    },
  }),
  "Open field": () => ({ grid_scene: { width: 30, height: 22 } }),
  "Crossroads (zones)": (distance) => ({
    scene_zones: {
      zones: [
        { id: "road", name: "Road" },
        { id: "thicket", name: "Thicket", cover: "half" },
        { id: "crossroads", name: "Crossroads" },
        { id: "tower", name: "Old tower", cover: "half" },
        { id: "camp", name: "Camp" },
      ],
      edges: [
        { from: "road", to: "thicket", distance },
        { from: "road", to: "crossroads", distance },
        { from: "thicket", to: "tower", distance },
        { from: "crossroads", to: "tower", distance },
        { from: "crossroads", to: "camp", distance },
        { from: "tower", to: "camp", distance },
      ],
    },
  }),
  "No map": () => ({}),
};

/** @type {[string, string][]} */
export const mapOptions = Object.keys(presets).map((name) => [name, name]);

/**
 * @param {string} name
 * @param {string} ruleset
 */
export const presetMap = (name, ruleset) => presets[name](rulesets[ruleset].stride);

/**
 * A cell or a corner, without any height.
 * @param {string} [text]
 */
export function point(text = "") {
  const [x, y] = text.split(",").map(Number);
  return { x, y };
}

/**
 * The rectangles in a list of cells.
 * @param {string[]} [cells]
 */
export function rectangles(cells = []) {
  return cells.map((text) => {
    const [a, b = a] = text.split(":").map((corner) => point(corner));
    return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
  });
}
