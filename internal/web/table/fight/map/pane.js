// The map: its layers, and the pointer and keys on it.

import { fill, h, svg } from "../../dom.js";
import { find, isOut } from "../creatures.js";
import { icon } from "../widgets.js";
import { boardOf, sceneKey } from "./board.js";
import { Camera } from "./camera.js";
import { flash } from "./flashes.js";
import { listen } from "./gestures.js";
import { candidates, foreseen, lasting, reach, region, ring } from "./marks.js";
import { readout } from "./readout.js";
import { textures } from "./textures.js";
import { Tokens } from "./tokens.js";

/** @import { Aim } from "../act/draft.js" */
/** @import { Play } from "../act/play.js" */

const keysHelp = "Arrow keys move the cursor, five squares with Shift. N goes to the next creature, Enter picks, and + and − zoom.";

/** @param {Play} play */
export function mapPane(play) {
  const { store } = play;
  const [ground, fixtures, options, under, over, flashes] = Array.from({ length: 6 }, () => svg("g", { class: "layer" }));
  const tokens = new Tokens();
  const picture = svg(
    "svg",
    { class: "board", role: "application", "aria-label": "Map", "aria-description": keysHelp, tabindex: 0, onkeydown },
    [textures(), ground, fixtures, options, under, tokens.layer, over, flashes],
  );
  const camera = new Camera(picture);
  let board = boardOf(store.shown);
  let spots = board.spots(store.shown);
  let [scene, followed] = ["", ""];
  const focus = () => spots.get(store.shown.current_actor_id) ?? [...spots.values()][0];

  store.watch(["view", "past"], () => {
    const view = store.shown;
    const changed = scene !== (scene = sceneKey(view));
    if (changed) fill(ground, (board = boardOf(view)).ground);
    spots = board.spots(view);
    fill(fixtures, board.fixtures(view), lasting(board, view));
    const spot = focus();
    if (changed) camera.frame(board.bounds, spot);
    if (followed !== (followed = JSON.stringify(spot)) && spot && view.current_actor_id) camera.reveal(spot);
  });
  store.watch(["view", "past", "selected"], () => tokens.draw(store.shown, spots, store.state.selected));
  store.watch(["selected"], () => {
    const spot = spots.get(store.state.selected);
    if (spot) camera.reveal(spot);
  });
  // What is pointed at from a button, and not on the map, may be out of sight.
  store.watch(["aim"], () => {
    const spot = spots.get(store.state.aim?.creature ?? "");
    if (spot && document.activeElement !== picture && !picture.matches(":hover")) camera.reveal(spot);
  });
  store.watch(["fresh"], () => flash(flashes, store.state.fresh, spots));
  store.watch(["view", "legal", "draft", "glance", "picking"], () => {
    const draft = store.state.glance ?? play.active;
    fill(options, draft && [reach(board, store.shown, draft, spots.get(play.doer)), candidates(draft, spots)]);
  });
  store.watch(["view", "aim", "forecast"], () => {
    const { aim, forecast } = store.state;
    const preview = forecast?.preview;
    const marks = preview ? foreseen(board, store.shown, preview, spots, spots.get(play.doer)).flat() : [];
    const isText = (/** @type {unknown} */ mark) => mark instanceof SVGTextElement;
    fill(
      under,
      preview && region(board, "blast", preview.area_zone_ids),
      aim?.place && region(board, "cursor", [aim.place]),
      ring("pointed", spots.get(aim?.creature ?? "")),
      marks.filter((mark) => !isText(mark)),
    );
    fill(over, marks.filter(isText));
  });

  /**
   * @param {PointerEvent} event
   * @returns {Aim}
   */
  function aimAt(event) {
    const place = board.placeAt(camera.pointAt(event));
    const token = event.target instanceof Element ? event.target.closest("[data-creature]") : null;
    return aimOf(place, token?.getAttribute("data-creature") ?? undefined);
  }

  /**
   * @param {string | undefined} place
   * @param {string} [id] a creature, if it is not whoever stands there
   * @returns {Aim}
   */
  function aimOf(place, id) {
    const view = store.shown;
    const at = place && view.grid_scene && board.centre(place);
    const covers = (/** @type {string} */ other) => {
      const spot = spots.get(other);
      return at && spot && Math.max(Math.abs(spot.x - at.x), Math.abs(spot.y - at.y)) < spot.size / 2;
    };
    // The dead are ground to walk on, except to an action that takes them.
    const counts = (/** @type {import("../../client/messages.js").CombatantView} */ creature) =>
      !isOut(creature) || !play.active || play.active.action.target_ids.includes(creature.id);
    const there = view.combatants.filter((creature) => counts(creature) && (creature.id === id || covers(creature.id)));
    return { place, creature: (there.find((creature) => creature.id === id) ?? there[0])?.id };
  }

  listen(picture, camera, {
    hover: (event) => play.point(event && aimAt(event)),
    click: (event) => (event.pointerType === "touch" ? play.tap(aimAt(event)) : play.pick(aimAt(event))),
  });

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const [view, { aim }] = [store.shown, store.state];
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key];
    const from = aim?.place ?? (find(view, play.doer) ?? view.combatants[0])?.zone_id;
    const stride = shiftKey ? 5 : 1;
    if (way && from && (view.grid_scene || view.scene_zones)) {
      const place = board.step(from, way[0] * stride, way[1] * stride);
      play.point(aimOf(place));
      camera.reveal(board.centre(place));
    } else if (way || key.toLowerCase() === "n") {
      const standing = view.combatants.filter(({ id, dead }) => !dead && spots.has(id));
      const next = standing[(standing.findIndex(({ id }) => id === aim?.creature) + 1) % standing.length];
      play.point(next && { creature: next.id, place: next.zone_id || undefined });
      camera.reveal(spots.get(next?.id) ?? board.bounds);
    } else if (key === "Enter" || key === " ") {
      if (aim) play.pick(aim);
    } else if (["+", "=", "-"].includes(key)) {
      camera.zoom(key === "-" ? 0.8 : 1.25);
    } else return;
    event.preventDefault();
  }

  new ResizeObserver(() => camera.frame(board.bounds, focus())).observe(picture);
  /** @type {(label: string, sign: Node | string, onclick: () => void) => HTMLElement} */
  const control = (label, sign, onclick) => h("button", { "aria-label": label, title: label, onclick }, sign);
  const controls = h(
    "div",
    { class: "controls" },
    control("Zoom in", "+", () => camera.zoom(1.4)),
    control("Zoom out", "−", () => camera.zoom(1 / 1.4)),
    control("Show the whole map", icon("fit"), () => camera.frame(board.bounds)),
  );
  return [picture, controls, readout(play, () => board, camera), pickingBanner(play, picture)];
}

/**
 * @param {Play} play
 * @param {SVGSVGElement} picture
 */
function pickingBanner(play, picture) {
  const banner = h("div", { class: "picking" });
  /** @type {Element | null} */
  let asker = null;
  play.store.watch(["picking"], () => {
    const { picking } = play.store.state;
    fill(banner, picking && [h("span", { role: "status" }, picking.label), h("button", { onclick: () => play.cancel() }, "Cancel")]);
    const next = picking ? picture : asker;
    asker = picking ? document.activeElement : null;
    if (next instanceof HTMLElement || next instanceof SVGElement) next.focus();
  });
  return banner;
}
