// The squares of a lasting area, from its shape. This is only the picture: the server decides who is in one.

import { boxOf, cellOf } from "./cells.js";

/** @import { Area, CombatantView, GridScene } from "../../client/messages.js" */
/** @import { Point } from "./cells.js" */

/**
 * @param {Area} area
 * @param {CombatantView | undefined} source
 * @param {GridScene} scene
 * @param {number} unit the size of a square
 */
export function areaCells(area, source, scene, unit) {
  const emanates = area.shape === "emanation";
  const from = emanates ? source?.zone_id : area.origin_zone_id;
  const flat = (/** @type {string} */ id) => id.split(",", 2).join();
  const left = new Set(area.except_zone_ids.map(flat));
  if (area.only_zone_ids.length > 0 || !from) return area.only_zone_ids.filter((id) => !left.has(flat(id)));

  const [origin, body] = [cellOf(from), (emanates && source?.squares) || 1];
  const holds = shapeTest(area, origin, body, unit);
  const open = sightTest(scene, { x: origin.x + body / 2, y: origin.y + body / 2 });
  const reach = Math.ceil((area.size + area.breadth) / unit) + body;
  const cells = [];
  for (let y = Math.max(0, origin.y - reach); y <= Math.min(scene.height - 1, origin.y + reach); y++) {
    for (let x = Math.max(0, origin.x - reach); x <= Math.min(scene.width - 1, origin.x + reach); x++) {
      if (holds(x - origin.x, y - origin.y) && !left.has(`${x},${y}`) && open({ x: x + 0.5, y: y + 0.5 })) cells.push(`${x},${y}`);
    }
  }
  return cells;
}

/**
 * @param {Area} area
 * @param {Point} origin
 * @param {number} body
 * @param {number} unit
 * @returns {(x: number, y: number) => boolean} for a square, counted from the origin
 */
function shapeTest({ shape, toward_zone_id, ...area }, origin, body, unit) {
  const [size, breadth] = [area.size / unit, area.breadth / unit];
  const toward = toward_zone_id ? cellOf(toward_zone_id) : origin;
  const [ax, ay] = [toward.x - origin.x, toward.y - origin.y];
  switch (shape) {
    case "cube":
      return (x, y) => Math.min(x - ax, y - ay) >= 0 && Math.max(x - ax, y - ay) < size;
    case "emanation":
    case "around":
      return (x, y) => Math.max(-x, -y, x - body + 1, y - body + 1) <= size;
    case "cone":
    case "line":
      return (x, y) => {
        const [along, across, axis] = [x * ax + y * ay, Math.abs(x * ay - y * ax), Math.hypot(ax, ay)];
        return along > 0 && along <= size * axis && 2 * across <= (shape === "cone" ? along : breadth * axis);
      };
    default:
      return (x, y) => x * x + y * y <= size * size;
  }
}

/**
 * Returns a test of whether a straight line from a point gets to another, past walls, closed doors and solid squares.
 * @param {GridScene} scene
 * @param {Point} from
 */
function sightTest({ walls, doors, blocked_cells }, from) {
  const ends = (/** @type {{ from: string, to: string }} */ wall) => [cellOf(wall.from), cellOf(wall.to)];
  const gaps = doors.filter(({ open }) => open).map(ends);
  const barriers = [...walls, ...doors].map(ends);
  for (const { x, y, width, height } of blocked_cells.map(boxOf)) {
    // A line cannot cross a box without crossing a diagonal.
    barriers.push(
      [
        { x, y },
        { x: x + width, y: y + height },
      ],
      [
        { x: x + width, y },
        { x, y: y + height },
      ],
    );
  }
  /** @type {(a: Point, b: Point, c: Point) => number} */
  const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  return (/** @type {Point} */ to) => {
    const crosses = (/** @type {Point[]} */ [a, b]) => side(a, b, from) !== side(a, b, to) && side(from, to, a) !== side(from, to, b);
    const opened = gaps.filter(crosses);
    return !barriers.some(([a, b]) => crosses([a, b]) && !opened.some(([c, d]) => side(a, b, c) === 0 && side(a, b, d) === 0));
  };
}
