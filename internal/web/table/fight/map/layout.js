// Places the zones of a graph, so that those with few edges between them are near.

/** @import { SceneZones, ZoneEdge } from "../../client/messages.js" */
/** @import { Point } from "./cells.js" */

/**
 * The shortest way between each two zones, by their places in the list.
 * @param {SceneZones} scene
 * @param {(edge: ZoneEdge) => number} lengthOf
 */
export function distancesOf({ zones, edges }, lengthOf) {
  const ids = zones.map(({ id }) => id);
  const table = ids.map((a) => ids.map((b) => (a === b ? 0 : Infinity)));
  for (const edge of edges) {
    const [a, b] = [ids.indexOf(edge.from), ids.indexOf(edge.to)];
    table[a][b] = table[b][a] = Math.min(table[a][b], lengthOf(edge));
  }
  for (const via of ids.keys()) {
    for (const row of table) for (const to of ids.keys()) row[to] = Math.min(row[to], row[via] + table[via][to]);
  }
  return table;
}

/**
 * Stress majorization, from a fixed start so that everyone at the table gets the same picture.
 * @param {SceneZones} scene
 * @param {number} spacing the length of an edge
 */
export function layOut(scene, spacing) {
  const hops = distancesOf(scene, () => 1);
  const farthest = Math.max(1, ...hops.flat().filter(Number.isFinite));
  const points = hops.map((_, i) => ({ x: i * spacing, y: (i % 2) * spacing }));
  for (let round = 0; round < 200 && points.length > 1; round++) {
    for (const [i, point] of points.entries()) {
      let [x, y, weights] = [0, 0, 0];
      for (const [j, other] of points.entries()) {
        if (i === j) continue;
        const wanted = Math.min(hops[i][j], farthest) * spacing;
        const [weight, stretch] = [wanted ** -2, wanted / (Math.hypot(point.x - other.x, point.y - other.y) || 1)];
        x += weight * (other.x + (point.x - other.x) * stretch);
        y += weight * (other.y + (point.y - other.y) * stretch);
        weights += weight;
      }
      [point.x, point.y] = [x / weights, y / weights];
    }
  }
  return widen(points);
}

/**
 * Turns some points so that their longest way runs across the screen.
 * @param {Point[]} points
 */
function widen(points) {
  const mean = (/** @type {(point: Point) => number} */ of) => points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [mx, my] = [mean(({ x }) => x), mean(({ y }) => y)];
  const angle =
    Math.atan2(
      2 * mean(({ x, y }) => (x - mx) * (y - my)),
      mean(({ x, y }) => (x - mx) ** 2 - (y - my) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}
