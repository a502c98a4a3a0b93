// What is drawn on the board besides tokens: lasting areas, things on the ground, and what the user is about to do.

import { svg } from "../../dom.js";
import { takesCreature } from "../act/draft.js";
import { headline } from "../act/forecast.js";
import { find } from "../creatures.js";
import { icons } from "../widgets.js";
import { length, squareOf, title } from "../words.js";

/** @import { PreviewResponse, View } from "../../client/messages.js" */
/** @import { Draft } from "../act/draft.js" */
/** @import { Board, Spot } from "./board.js" */

/**
 * @param {Board} board
 * @param {string} kind
 * @param {string[]} places
 */
export function region(board, kind, places) {
  const { fill, edge } = board.shape(places);
  return svg("g", { class: `region ${kind}` }, svg("path", { class: "inside", d: fill }), svg("path", { class: "edge", d: edge }));
}

/** @type {[RegExp, string][]} Only a guess at a fitting colour. */
const tints = [
  [/fire|flam|burn|incend/, "#ff8a3d"],
  [/ice|sleet|frost|water/, "#8fdcff"],
  [/web|fog|wind|stone/, "#e4e4ea"],
  [/dark|black/, "#7a5cd6"],
  [/spike|entangle|thorn|plant|cloud|acid|radiation/, "#8fd45a"],
  [/guardian|moon|light|aura/, "#ffe9a3"],
];

/**
 * @param {Board} board
 * @param {View} view
 */
export function lasting(board, view) {
  /** @type {Map<string, { places: string[], ids: string[], aura: boolean }>} Areas that coincide are drawn as one. */
  const shapes = new Map();
  for (const { area, effect_id, source_id, target_id } of view.effects) {
    const places = area ? board.fills(area, find(view, source_id || target_id)) : [];
    const ids = [...(shapes.get(places.join(" "))?.ids ?? []), effect_id];
    if (places.length > 0) shapes.set(places.join(" "), { places, ids, aura: area?.shape === "emanation" });
  }
  const areas = [...shapes.values()].map(({ places, ids, aura }) => {
    const element = region(board, aura ? "area aura" : "area", places);
    const points = places.map(board.centre);
    const bottom = points.filter(({ y }) => y === points.at(-1)?.y);
    const { x, y } = bottom[bottom.length >> 1];
    element.style.setProperty("--tint", tints.find(([words]) => words.test(ids[0]))?.[1] ?? "var(--magic)");
    element.append(
      svg("text", { x, y: y + (view.grid_scene ? 0.25 : 2.9) }, title(ids[0]), ids.length > 1 && ` and ${ids.length - 1} more`),
    );
    return element;
  });
  const items = view.ground_items.map(({ zone_id }) => {
    const { x, y } = board.centre(zone_id);
    return svg("path", { class: "item", d: icons.sword, transform: `translate(${x - 0.45} ${y - 0.02}) scale(.02)` });
  });
  return [...areas, ...items];
}

/**
 * Where a draft may go, or be aimed.
 * @param {Board} board
 * @param {View} view
 * @param {Draft} draft
 * @param {Spot | undefined} from
 */
export function reach(board, view, { action, slot, picks, values }, from) {
  const picked = [...(picks.path ?? []), picks.target_zone_id, values.trigger?.zone_id].flatMap((place) => place || []);
  const chosen = region(board, "picked", picked);
  if (!slot || takesCreature(slot)) return [chosen];
  if (action.aim_range > 0) {
    if (!from || !view.grid_scene) return [chosen];
    const half = action.aim_range / squareOf(view) + from.size / 2;
    const [x, y] = [Math.max(0, from.x - half), Math.max(0, from.y - half)];
    const [right, bottom] = [Math.min(board.bounds.width, from.x + half), Math.min(board.bounds.height, from.y + half)];
    const everywhere = right - x === board.bounds.width && bottom - y === board.bounds.height;
    return [!everywhere && svg("rect", { class: "range", x, y, width: right - x, height: bottom - y }), chosen];
  }
  const places = (/** @type {boolean} */ risky) =>
    action.destinations.flatMap(({ zone_id, provokes }) => (provokes === risky ? zone_id : []));
  const own = view.grid_scene && from?.size === 1 && action.destinations.length > 0 ? (board.placeAt(from) ?? []) : [];
  return [region(board, "reach", places(false).concat(own)), region(board, "reach risky", places(true)), chosen];
}

/**
 * Rings round the creatures that a draft may take.
 * @param {Draft} draft
 * @param {Map<string, Spot>} spots
 */
export function candidates({ action, slot, picks }, spots) {
  return [
    takesCreature(slot) ? action.target_ids.map((id) => ring("candidate", spots.get(id))) : [],
    [...(picks.target_ids ?? []), picks.target_id ?? ""].map((id) => ring("chosen", spots.get(id))),
  ].flat();
}

/**
 * @param {string} kind
 * @param {Spot | undefined} spot
 */
export const ring = (kind, spot) => spot && svg("circle", { class: `ring ${kind}`, cx: spot.x, cy: spot.y, r: spot.size / 2 + 0.04 });

/**
 * The way, the odds and the dangers of a preview.
 * @param {Board} board
 * @param {View} view
 * @param {PreviewResponse} preview
 * @param {Map<string, Spot>} spots
 * @param {Spot | undefined} from
 */
export function foreseen(board, view, { path, movement_cost, targets, area_zone_ids, opportunity_attacker_ids }, spots, from) {
  /** @type {(kind: string, spot: Spot | undefined, text: string) => SVGElement | undefined} */
  const tag = (kind, spot, text) =>
    spot && text ? svg("text", { class: `tag ${kind}`, x: spot.x, y: spot.y - spot.size / 2 - 0.22 }, text) : undefined;
  // On a grid, a large creature's place is its top left square.
  const size = from?.size ?? 1;
  const shift = view.grid_scene ? (size - 1) / 2 : 0;
  const steps = path.map(board.centre).map(({ x, y }) => ({ x: x + shift, y: y + shift, size }));
  const risk = opportunity_attacker_ids.length > 0 ? "risky" : "";
  const line = (/** @type {string} */ kind, /** @type {(Spot | undefined)[]} */ points) =>
    svg("polyline", { class: kind, points: points.flatMap((point) => (point ? [point.x, point.y] : [])).join(" ") });
  return [
    steps.length > 0 && [
      line(`way ${risk}`, [from, ...steps]),
      ring(`ghost ${risk}`, steps.at(-1)),
      tag("", steps.at(-1), length(view, movement_cost)),
    ],
    ...opportunity_attacker_ids.map((id) => [ring("threat", spots.get(id)), tag("risky", spots.get(id), "Attacks!")]),
    ...targets.map((target) => {
      const spot = spots.get(target.target_id);
      return [area_zone_ids.length === 0 && line("sightline", [from, spot]), ring("threat", spot), tag("odds", spot, headline(target))];
    }),
  ];
}
