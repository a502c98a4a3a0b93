// A board of zones, drawn as a graph.

import { svg } from "../../dom.js";
import { length, squareOf, title } from "../words.js";
import { distancesOf, layOut } from "./layout.js";

/** @import { SceneZones, View, Zone } from "../../client/messages.js" */
/** @import { Board, Spot } from "./board.js" */
/** @import { Point } from "./cells.js" */

const radius = 2;

/**
 * @param {View} view
 * @param {SceneZones} scene
 * @returns {Board}
 */
export function zonesBoard(view, scene) {
  const { zones, edges } = scene;
  const points = layOut(scene, radius * 3);
  const index = (/** @type {string} */ id) => zones.findIndex((zone) => zone.id === id);
  const centre = (/** @type {string} */ id) => points[index(id)] ?? { x: 0, y: 0 };
  const distances = distancesOf(scene, ({ distance }) => distance);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - radius - 0.3, Math.min(...ys) - radius - 0.7];

  const roads = edges.map(({ from, to, distance }) => {
    const [a, b] = [centre(from), centre(to)];
    const label = svg("text", { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, length(view, distance));
    return svg("g", { class: "road" }, svg("path", { d: `M${a.x} ${a.y}L${b.x} ${b.y}` }), label);
  });

  return {
    bounds: { x, y, width: Math.max(...xs) + radius + 0.3 - x, height: Math.max(...ys) + radius + 0.7 - y },
    ground: [...roads, ...zones.map((zone, i) => disc(view, zone, points[i]))],
    fixtures: () => [],
    spots: (now) => new Map(zones.flatMap(({ id }, i) => gather(now, id, points[i]))),
    centre,
    placeAt: ({ x, y }) => zones.find((_, i) => Math.hypot(points[i].x - x, points[i].y - y) <= radius)?.id,
    // Going through them in turn reaches every zone, however the graph lies.
    step: (place, dx, dy) => zones[(index(place) + Math.sign(dx + dy) + zones.length) % zones.length].id,
    shape(places) {
      const d = places
        .map(centre)
        .map(({ x, y }) => `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0 -.001z`)
        .join("");
      return { fill: d, edge: d };
    },
    fills({ shape, size, origin_zone_id }, source) {
      const from = distances[index(shape === "emanation" ? (source?.zone_id ?? "") : origin_zone_id)];
      return zones.flatMap(({ id }, i) => (from?.[i] <= (shape === "wall" ? 0 : Math.max(size, squareOf(view))) ? id : []));
    },
    describe: (place) => zones.flatMap((zone) => (zone.id === place ? [zone.name || zone.id, ...traits(view, zone)] : [])).join(" · "),
  };
}

/**
 * @param {View} view
 * @param {Zone} zone
 */
function traits(view, { difficult, light, obscured, cover, height, water }) {
  return [
    difficult && "difficult",
    light !== "bright" && light,
    obscured && `${obscured} obscured`,
    cover && `${title(cover).toLowerCase()} cover`,
    height && `ground at ${length(view, height)}`,
    water && "water",
  ].flatMap((trait) => trait || []);
}

/**
 * @param {View} view
 * @param {Zone} zone
 * @param {Point} point
 */
function disc(view, zone, { x, y }) {
  const haze = zone.obscured && (zone.obscured === "heavily" ? "fog" : "haze");
  const layers = ["floor", zone.water && "water", zone.difficult && "difficult", haze, `shade-${zone.light || "bright"}`, "rim"];
  return svg(
    "g",
    { class: "zone", transform: `translate(${x} ${y})` },
    layers.map((layer) => layer && svg("circle", { class: layer, r: radius })),
    svg("text", { class: "name", y: -radius - 0.35 }, zone.name || zone.id),
    svg("text", { y: radius + 0.35 }, traits(view, zone).join(" · ")),
  );
}

/**
 * Stands a zone's creatures in a ring, shrunk if they are a crowd.
 * @param {View} view
 * @param {string} zoneId
 * @param {Point} centre
 * @returns {[string, Spot][]}
 */
function gather({ combatants }, zoneId, { x, y }) {
  const here = combatants.filter(({ zone_id, departure }) => zone_id === zoneId && departure !== "fled" && departure !== "removed");
  const sizes = here.map(({ squares }) => Math.sqrt(Math.max(1, squares)));
  const [around, largest] = [sizes.reduce((sum, size) => sum + size, 0), Math.max(...sizes)];
  const ring = here.length > 1 ? (around + 1.8) / (2 * Math.PI) : 0;
  const scale = Math.min(1.15, (radius - 0.15) / (ring + largest / 2));
  let passed = 0;
  return here.map(({ id }, i) => {
    const angle = Math.PI + (2 * Math.PI * (passed + (sizes[i] - sizes[0]) / 2)) / around;
    passed += sizes[i];
    return [id, { x: x + ring * scale * Math.cos(angle), y: y + ring * scale * Math.sin(angle), size: sizes[i] * scale }];
  });
}
