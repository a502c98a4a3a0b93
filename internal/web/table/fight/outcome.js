// How a fight ended.

import { fill, h } from "../dom.js";
import { nameOf } from "./creatures.js";
import { replayControls } from "./replay.js";
import { title } from "./words.js";

/** @import { Outcome, View } from "../client/messages.js" */
/** @import { Play } from "./act/play.js" */

/** @type {Record<string, string>} */
const headings = { victory: "Victory", defeat: "Defeat", flee: "Fled" };

/** @param {Play} play */
export function outcomePane({ store }) {
  const summary = h("div", { class: "summary" });
  const pane = h("section", { class: "outcome", "aria-label": "Outcome" }, summary, replayControls(store));
  store.watch(["view"], () => {
    const { view, seedHash } = store.state;
    const { outcome } = view;
    pane.hidden = !outcome;
    if (!outcome) return;
    fill(
      summary,
      h("h2", { class: outcome.ended_reason }, headings[outcome.ended_reason] ?? "Ended"),
      h(
        "dl",
        {},
        facts(view, outcome).map(([term, text]) => text && h("div", {}, h("dt", {}, term), h("dd", {}, text))),
        seedHash && h("div", { class: "wide" }, h("dt", {}, "Seed hash"), h("dd", {}, h("code", {}, seedHash))),
      ),
    );
  });
  return pane;
}

/**
 * @param {View} view
 * @param {Outcome} outcome
 */
function facts(view, { rounds, xp, winning_side, deaths, loot_drops }) {
  return [
    ["Rounds", String(rounds)],
    ["Won by", title(winning_side)],
    ["XP", xp ? xp.toLocaleString() : ""],
    ["Loot", loot_drops.map(({ item_id, quantity }) => title(item_id) + (quantity > 1 ? ` ×${quantity}` : "")).join(", ")],
    ["Fallen", deaths.map(({ id }) => nameOf(view, id)).join(", ")],
  ];
}
