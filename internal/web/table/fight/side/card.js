// A creature's card: all that the view tells of it.

import { fill, h } from "../../dom.js";
import { commands, find, isOut, nameOf } from "../creatures.js";
import { healthBar, healthText, portrait, statusChips } from "../widgets.js";
import { length, signed, title } from "../words.js";
import { editOrders } from "./orders.js";

/** @import { ActiveEffect, CombatantView, View } from "../../client/messages.js" */
/** @import { Play } from "../act/play.js" */

/** @param {Play} play */
export function cardPane(play) {
  const { store, me } = play;
  const pane = h("article", { class: "card" });
  store.watch(["view", "past", "selected"], () => {
    const view = store.shown;
    const creature = find(view, store.state.selected) ?? find(view, view.current_actor_id) ?? view.combatants[0];
    if (!creature) return fill(pane, h("p", { class: "muted" }, "Nobody is in sight."));
    const { id } = creature;
    const mine = commands(me, creature) && !store.state.view.ended && !isOut(creature);
    const command = () => store.set({ commanded: id });
    fill(
      pane,
      heading(view, creature),
      mine &&
        h(
          "div",
          { class: "row" },
          h("button", { "data-key": "orders", onclick: () => editOrders(play, creature) }, "Standing orders"),
          id !== view.current_actor_id && h("button", { "data-key": "act", onclick: command }, "Act out of turn"),
        ),
      details(view, creature),
    );
  });
  return pane;
}

/**
 * @param {View} view
 * @param {CombatantView} creature
 */
function heading(view, creature) {
  const { id, side, template, zone_id, altitude, ac, speed, initiative, figures, reaction_used } = creature;
  const place = view.scene_zones?.zones.find((zone) => zone.id === zone_id)?.name || zone_id;
  const about = [template && title(template), title(side), place && `at ${place}`, altitude > 0 && `${length(view, altitude)} up`];
  /** @type {[string, string | number | false | undefined][]} */
  const stats = [
    ["AC", view.ruleset !== "razor" && ac],
    ["Speed", speed !== undefined && length(view, speed)],
    ["Initiative", initiative],
    ["Reaction", reaction_used ? "Used" : "Ready"],
    ...Object.entries(figures).map(([name, value]) => /** @type {[string, string]} */ ([title(name), signed(value)])),
  ];
  return [
    h("header", {}, portrait(view, creature), h("h2", {}, nameOf(view, id)), h("p", {}, about.filter(Boolean).join(" · "))),
    h("div", { class: "health" }, healthBar(creature), h("b", {}, healthText(creature))),
    h("div", { class: "chips" }, statusChips(view, creature)),
    h(
      "dl",
      { class: "stats" },
      stats.map(([name, value]) => (value || value === 0) && h("div", {}, h("dt", {}, name), h("dd", {}, value))),
    ),
  ];
}

/**
 * @param {View} view
 * @param {CombatantView} creature
 */
function details(view, { id, resources, resource_maximums, held, items, weapon_ids, spell_ids, feature_ids, unenforced, concealed }) {
  const effects = view.effects.filter(({ target_id, source_id }) => (target_id || source_id) === id);
  const carried = Object.entries(items).flatMap(([item, count]) => (count > 0 ? title(item) + (count > 1 ? ` ×${count}` : "") : []));
  const pools = Object.entries(resources).sort(([a], [b]) => a.localeCompare(b));
  return [
    section(
      "Effects",
      effects.map((effect) => effectLine(view, effect)),
    ),
    section(
      "Resources",
      pools.map(([name, left]) => pool(name, left, resource_maximums[name])),
    ),
    section("In hand", chips(held.map(title))),
    section("Attacks", chips(weapon_ids.map(title))),
    section("Spells", chips(spell_ids.map(title))),
    section("Features", chips(feature_ids.map(title))),
    section("Carried", chips(carried)),
    section(
      "Left to the GM",
      unenforced.map((text) => h("p", { class: "muted" }, text)),
    ),
    concealed && weapon_ids.length === 0 && h("p", { class: "muted" }, "The rest is known only to the GM."),
  ];
}

/** @type {(name: string, parts: HTMLElement[]) => HTMLElement | false} */
const section = (name, parts) => parts.length > 0 && h("section", {}, h("h3", {}, name), h("div", { class: "chips" }, parts));

/** @param {string[]} texts */
const chips = (texts) => texts.map((text) => h("span", { class: "chip" }, text));

/**
 * @param {string} name
 * @param {number} left
 * @param {number} [most]
 */
function pool(name, left, most = 0) {
  const pips = most <= 8 && Array.from({ length: most }, (_, i) => h("i", { class: `pip ${i < left ? "" : "spent"}` }));
  return h("p", { class: "pool" }, h("span", {}, title(name)), pips, h("b", {}, most ? `${left}/${most}` : left));
}

/**
 * @param {View} view
 * @param {ActiveEffect} effect
 */
function effectLine(view, { effect_id, source_id, target_id, option, dc, dice, ends }) {
  const notes = [
    title(option),
    dice,
    source_id && source_id !== target_id && target_id && `from ${nameOf(view, source_id)}`,
    dc > 0 && `DC ${dc}`,
    ends && ends.round - view.round <= 100 && `until round ${ends.round}`,
  ];
  return h("p", {}, h("span", { class: "effect" }, title(effect_id)), " ", h("span", { class: "muted" }, notes.filter(Boolean).join(", ")));
}
