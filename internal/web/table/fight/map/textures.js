// The patterns that css/map.css fills the ground with.

import { svg } from "../../dom.js";

/** @import { Child } from "../../dom.js" */

/** @type {(id: string, size: number, ...parts: Child[]) => SVGElement} */
const pattern = (id, size, ...parts) => svg("pattern", { id, width: size, height: size, patternUnits: "userSpaceOnUse" }, ...parts);

/** @type {(kind: string, d: string) => SVGElement} */
const mark = (kind, d) => svg("path", { class: kind, d });

export function textures() {
  // Each flagstone of a 7 by 7 tile has its own shade, so that the floor does not look printed.
  const stones = Array.from({ length: 49 }, (_, i) => {
    const [x, y, shade] = [(i % 7) + 0.025, Math.floor(i / 7) + 0.025, (i * i * 31 + i * 17) % 23];
    return svg("rect", { class: "stone", x, y, width: 0.95, height: 0.95, rx: 0.06, opacity: 0.72 + shade / 82 });
  });
  const stop = (/** @type {number} */ offset, /** @type {string} */ colour) => svg("stop", { offset, "stop-color": colour });
  return svg(
    "defs",
    {},
    pattern(
      "floor",
      7,
      mark("grout", "M0 0h7v7h-7z"),
      stones,
      mark("crack", "M1.2 2.1l.2.3-.1.2.2.2M4.9 .3l-.3.1-.1.3M5.1 4.8l.3-.2.3.1M2.4 5.9l.1-.3.3-.1"),
    ),
    pattern(
      "difficult",
      1,
      mark("mud", "M0 0h1v1h-1z"),
      mark("rubble", "M.12 .34l.1-.18.16.05.03.15zM.58 .3l.07-.1.12.09-.06.07zM.48 .8l.08-.22.2-.03.11.22zM.16 .72l.08-.08.08.1z"),
    ),
    pattern("water", 1, mark("deep", "M0 0h1v1h-1z"), mark("ripple", "M.08 .3q.1-.1.2 0t.2 0M.52 .75q.1-.1.2 0t.2 0")),
    pattern("half-cover", 1, mark("cast", "M.16 .3h.68v.42h-.68z"), mark("crate", "M.14 .28h.7v.42h-.7zM.14 .42h.7M.14 .56h.7")),
    pattern(
      "most-cover",
      1,
      mark("cast", "M.1 .1h.78v.76h-.78z"),
      mark("crate", "M.1 .1h.78v.78h-.78zM.22 .22h.54v.54h-.54zM.22 .22l.54.54M.76 .22l-.54.54"),
    ),
    pattern("rock", 1, mark("boulder", "M0 0h1v1h-1z"), mark("crack", "M0 0h1M0 .5h1M.25 0v.5M.75 .5v.5")),
    svg("radialGradient", { id: "vignette", r: 0.75 }, stop(0, "#ffc87822"), stop(0.55, "#00000000"), stop(1, "#00000070")),
    svg("radialGradient", { id: "gloss", cx: 0.35, cy: 0.25, r: 0.85 }, stop(0, "#ffffff55"), stop(0.5, "#ffffff00"), stop(1, "#00000077")),
  );
}
