// Says in words what the pointer or cursor is on, and what would come of acting there.

import { fill, h } from "../../dom.js";
import { describe } from "../act/forecast.js";
import { find, nameOf } from "../creatures.js";
import { healthText } from "../widgets.js";
import { title } from "../words.js";

/** @import { Play } from "../act/play.js" */
/** @import { Board } from "./board.js" */
/** @import { Camera } from "./camera.js" */

const finger = matchMedia("(hover: none)");

/**
 * @param {Play} play
 * @param {() => Board} board
 * @param {Camera} camera
 */
export function readout({ store }, board, camera) {
  const box = h("div", { class: "readout", role: "status", "aria-label": "Preview" });
  store.watch(["view", "aim", "forecast"], () => {
    const [view, { aim, forecast }] = [store.shown, store.state];
    const creature = find(view, aim?.creature);
    const place = aim?.place ?? creature?.zone_id;
    box.classList.toggle("above", Boolean(place && camera.isLow(board().centre(place))));
    const items = view.ground_items.flatMap(({ zone_id, item_id }) => (zone_id === aim?.place ? title(item_id) : []));
    const about = [
      ...(creature ? [nameOf(view, creature.id), healthText(creature), ...creature.conditions] : []),
      aim?.place && board().describe(aim.place),
      ...items,
    ].filter(Boolean);
    fill(
      box,
      forecast && describe(view, forecast),
      about.length > 0 && h("p", { class: "muted" }, about.join(" · ")),
      finger.matches && aim && forecast?.preview && (store.state.draft || !creature) && h("p", { class: "again" }, "Tap again to confirm"),
    );
  });
  return box;
}
