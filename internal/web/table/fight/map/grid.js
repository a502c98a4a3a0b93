// A board of squares.

import { svg } from "../../dom.js";
import { length, squareOf } from "../words.js";
import { areaCells } from "./areas.js";
import { boxOf, cellOf, cover, outline } from "./cells.js";

/** @import { Door, GridScene, View, Wall } from "../../client/messages.js" */
/** @import { Board } from "./board.js" */

/**
 * @param {View} view
 * @param {GridScene} scene
 * @returns {Board}
 */
export function gridBoard(view, scene) {
  const { width, height } = scene;
  const inside = (/** @type {number} */ x, /** @type {number} */ y) => x >= 0 && y >= 0 && x < width && y < height;
  return {
    bounds: { x: 0, y: 0, width, height },
    ground: [...terrain(view, scene), light(scene), ...masonry(scene)],
    fixtures: (now) => (now.grid_scene?.doors ?? []).map(door),
    spots: (now) =>
      new Map(
        now.combatants.map(({ id, zone_id, squares }) => {
          const [{ x, y }, size] = [cellOf(zone_id), Math.max(1, squares)];
          return [id, { x: x + size / 2, y: y + size / 2, size }];
        }),
      ),
    centre: (place) => ({ x: cellOf(place).x + 0.5, y: cellOf(place).y + 0.5 }),
    placeAt: ({ x, y }) => (inside(x, y) ? `${Math.floor(x)},${Math.floor(y)}` : undefined),
    step(place, dx, dy) {
      const { x, y } = cellOf(place);
      return `${Math.max(0, Math.min(width - 1, x + dx))},${Math.max(0, Math.min(height - 1, y + dy))}`;
    },
    shape: (places) => ({ fill: cover(places), edge: outline(places) }),
    fills: (area, source) => areaCells(area, source, scene, squareOf(view)),
    describe: (place) => describe(view, scene, place),
  };
}

const features = /** @type {const} */ ([
  ["water_cells", "water", "water"],
  ["difficult_cells", "difficult", "difficult ground"],
  ["half_cover_cells", "half-cover", "half cover"],
  ["three_quarters_cover_cells", "most-cover", "three-quarters cover"],
  ["lightly_obscured_cells", "haze", "lightly obscured"],
  ["heavily_obscured_cells", "fog", "heavily obscured"],
  ["blocked_cells", "rock", "solid"],
]);

/**
 * @param {View} view
 * @param {GridScene} scene
 */
function terrain(view, scene) {
  const { width, height } = scene;
  const terraces = scene.terraces.map(({ cells, height }) => {
    const { x, y } = boxOf(cells[0] ?? "0,0");
    return svg(
      "g",
      { class: `terrace ${height < 0 ? "sunken" : ""}` },
      svg("path", { class: "drop", d: outline(cells) }),
      svg("path", { class: "floor", d: cover(cells) }),
      svg("path", { class: "top", d: cover(cells) }),
      svg("path", { class: "lip", d: outline(cells) }),
      svg("text", { x: x + 0.15, y: y + 0.5 }, `${height < 0 ? "▼" : "▲"} ${length(view, Math.abs(height))}`),
    );
  });
  return [
    svg("rect", { class: "frame", width, height }),
    svg("rect", { class: "floor", width, height }),
    svg("rect", { fill: "url(#vignette)", width, height }),
    ...terraces,
    ...features.slice(0, -1).map(([list, kind]) => svg("path", { class: kind, d: cover(scene[list]) })),
  ];
}

/**
 * Darkness is drawn through a mask, on which the brighter light is painted last.
 * @param {GridScene} scene
 */
function light({ width, height, light, dark_cells, dim_cells, bright_cells }) {
  if (!["dim", "dark"].includes(light) && dark_cells.length + dim_cells.length === 0) return svg("g");
  return svg(
    "g",
    {},
    svg(
      "mask",
      { id: "gloom" },
      svg("rect", { class: `lit-${light || "bright"}`, width, height }),
      svg("path", { class: "lit-dark", d: cover(dark_cells) }),
      svg("path", { class: "lit-dim", d: cover(dim_cells) }),
      svg("path", { class: "lit-bright", d: cover(bright_cells) }),
    ),
    svg("rect", { class: "gloom", width, height, mask: "url(#gloom)" }),
  );
}

/** @param {GridScene} scene */
function masonry({ blocked_cells, walls }) {
  const d = walls.map(segment).join("");
  return [
    svg("path", { class: "cast", d: cover(blocked_cells) }),
    svg("path", { class: "rock", d: cover(blocked_cells) }),
    svg("path", { class: "rock-edge", d: outline(blocked_cells) }),
    svg("path", { class: "wall-edge", d }),
    svg("path", { class: "wall", d }),
  ];
}

/** @param {Wall | Door} wall */
const segment = ({ from, to }) => `M${from}L${to}`;

/** @param {Door} door */
function door(door) {
  const d = segment(door);
  return svg(
    "g",
    { class: `door ${door.open ? "open" : ""} ${door.locked ? "locked" : ""}` },
    svg("title", {}, `${door.id}: ${door.open ? "open" : door.locked ? "locked" : "closed"}`),
    svg("path", { class: "doorway", d }),
    svg("path", { class: "leaf", d, pathLength: 100 }),
  );
}

/**
 * @param {View} view
 * @param {GridScene} scene
 * @param {string} place
 */
function describe(view, scene, place) {
  const cell = cellOf(place);
  const holds = (/** @type {string[]} */ ranges) =>
    ranges.map(boxOf).some(({ x, y, width, height }) => cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height);
  const light = holds(scene.bright_cells) ? "" : holds(scene.dim_cells) ? "dim" : holds(scene.dark_cells) ? "dark" : scene.light;
  const height = scene.terraces.filter(({ cells }) => holds(cells)).at(-1)?.height;
  const words = features.map(([list, , words]) => holds(scene[list]) && words);
  return [place, ...words, light !== "bright" && light, height && `ground at ${length(view, height)}`].filter(Boolean).join(" · ");
}
