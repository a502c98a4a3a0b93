// Squares of a grid, and outlines of them. A square is one unit of the picture.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { width: number, height: number }} Box */

/**
 * @param {string} id "col,row", with any height after it
 * @returns {Point}
 */
export function cellOf(id) {
  const [x, y] = id.split(",").map(Number);
  return { x, y };
}

/**
 * @param {string} range a cell, or "2,3:5,7"
 * @returns {Box}
 */
export function boxOf(range) {
  const [a, b = a] = range.split(":").map(cellOf);
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

/**
 * A path that fills some cells or ranges.
 * @param {string[]} ranges
 */
export function cover(ranges) {
  return ranges
    .map(boxOf)
    .map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`)
    .join("");
}

/**
 * A path along the edge of some cells or ranges.
 * @param {string[]} ranges
 */
export function outline(ranges) {
  const inside = new Set();
  for (const { x, y, width, height } of ranges.map(boxOf)) {
    for (let i = 0; i < width * height; i++) inside.add(`${x + (i % width)},${y + Math.floor(i / width)}`);
  }
  let path = "";
  for (const { x, y } of [...inside].map(cellOf)) {
    if (!inside.has(`${x},${y - 1}`)) path += `M${x} ${y}h1`;
    if (!inside.has(`${x},${y + 1}`)) path += `M${x} ${y + 1}h1`;
    if (!inside.has(`${x - 1},${y}`)) path += `M${x} ${y}v1`;
    if (!inside.has(`${x + 1},${y}`)) path += `M${x + 1} ${y}v1`;
  }
  return path;
}

/**
 * The squares after one on the straight way to another, at the second's height. Between zones, that is the second alone.
 * @param {string} from
 * @param {string} to
 */
export function lineBetween(from, to) {
  const [a, b] = [cellOf(from), cellOf(to)];
  const steps = Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  if (!steps) return from === to ? [] : [to];
  const along = (/** @type {"x" | "y"} */ axis, /** @type {number} */ i) => Math.round(a[axis] + ((b[axis] - a[axis]) * (i + 1)) / steps);
  return Array.from({ length: steps }, (_, i) => [along("x", i), along("y", i), ...to.split(",").slice(2)].join());
}
