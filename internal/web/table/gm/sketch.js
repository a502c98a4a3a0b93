// A small picture of an encounter that has not started.

import { svg } from "../dom.js";
import { membersOf, squaresOf } from "./content.js";
import { point, rectangles } from "./maps.js";

/** @import { GridSceneInput, SceneZonesInput, StartCombatRequest } from "../client/messages.js" */

/** @typedef {{ at: string, squares: number, side: string }} Piece */

/**
 * @param {import("../client/index.js").Client} fray
 * @param {StartCombatRequest} start
 */
export async function sketch(fray, start) {
  const pieces = await Promise.all(
    membersOf(start).map(async (member) => ({
      at: member.zone_id ?? "",
      squares: await squaresOf(fray, start.ruleset ?? "srd", member),
      side: member.side === "party" || start.party?.includes(member) ? "friend" : "enemy",
    })),
  );
  const { viewBox, parts } = start.grid_scene ? drawGrid(start.grid_scene, pieces) : drawZones(start.scene_zones ?? {}, pieces);
  return svg("svg", { class: "sketch", viewBox, "aria-hidden": true, "data-ruleset": start.ruleset }, ...parts);
}

/**
 * @param {GridSceneInput} grid
 * @param {Piece[]} pieces
 */
function drawGrid(grid, pieces) {
  const { width = 0, height = 0 } = grid;
  /** @type {(kind: string, cells?: string[], inset?: number) => SVGElement[]} */
  const paint = (kind, cells, inset = 0) =>
    rectangles(cells).map(({ x, y, width, height }) =>
      svg("rect", { class: `sketch-${kind}`, x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset, rx: inset }),
    );
  /** @type {(kind: string, lines?: { from?: string, to?: string }[]) => SVGElement[]} */
  const rule = (kind, lines = []) => lines.map(({ from, to }) => svg("path", { class: `sketch-${kind}`, d: `M${from}L${to}` }));
  const lines = [
    ...Array.from({ length: width }, (_, x) => `M${x},0v${height}`),
    ...Array.from({ length: height }, (_, y) => `M0,${y}h${width}`),
  ];
  const parts = [
    svg("rect", { class: "sketch-floor", width, height }),
    paint(
      "raised",
      grid.terraces?.flatMap((terrace) => terrace.cells ?? []),
    ),
    paint("water", grid.water_cells),
    paint("rough", grid.difficult_cells),
    paint("dark", grid.dark_cells),
    svg("path", { class: "sketch-lines", d: lines.join("") }),
    paint("cover", [...(grid.half_cover_cells ?? []), ...(grid.three_quarters_cover_cells ?? [])], 0.18),
    paint("rock", grid.blocked_cells),
    rule("wall", grid.walls),
    rule("door", grid.doors),
    pieces.map(({ at, squares, side }) => counter(point(at).x + squares / 2, point(at).y + squares / 2, squares * 0.42, side)),
  ];
  return { viewBox: `0 0 ${width} ${height}`, parts };
}

/**
 * Sets the zones around an ellipse.
 * @param {SceneZonesInput} scene
 * @param {Piece[]} pieces
 */
function drawZones({ zones = [{ id: "", name: "No map" }], edges = [] }, pieces) {
  const alone = zones.length === 1;
  const radius = alone ? 5 : Math.min(2.1, 13 / zones.length);
  const centres = new Map(
    zones.map(({ id }, i) => {
      const angle = Math.PI * (1 + (2 * i) / zones.length);
      return [id, alone ? { x: 12, y: 7.5 } : { x: 12.5 + 8.5 * Math.cos(angle), y: 7.6 + 4.7 * Math.sin(angle) }];
    }),
  );
  const ways = edges.map(({ from, to }) => `M${[from, to].map((id) => `${centres.get(id)?.x},${centres.get(id)?.y}`).join("L")}`);
  const places = zones.map(({ id, name }) => {
    const { x, y } = centres.get(id) ?? { x: 0, y: 0 };
    const here = pieces.filter(({ at }) => alone || at === id);
    const spread = here.length > 1 ? radius * 0.55 : 0;
    const size = Math.min(radius * 0.24, (2.6 * radius * 0.55) / here.length);
    return [
      svg("circle", { class: "sketch-zone", cx: x, cy: y, r: radius }),
      svg("text", { x, y: y + radius + 0.95 }, name || id),
      ...here.map(({ side }, i) => {
        const angle = (2 * Math.PI * i) / here.length;
        return counter(x + spread * Math.cos(angle), y + spread * Math.sin(angle), size, side);
      }),
    ];
  });
  const floor = svg("rect", { class: "sketch-floor", width: 24, height: 16 });
  return { viewBox: "0 0 24 16", parts: [floor, svg("path", { class: "sketch-way", d: ways.join("") }), places] };
}

/** @type {(cx: number, cy: number, r: number, side: string) => SVGElement} */
const counter = (cx, cy, r, side) => svg("circle", { class: `sketch-${side}`, cx, cy, r });
