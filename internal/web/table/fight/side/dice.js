// The dice and modifiers behind an event.

import { h } from "../../dom.js";
import { signed, title } from "../words.js";

/** @import { Event, Roll, RolledDice } from "../../client/messages.js" */

/**
 * Returns a row for each of an event's rolls.
 * @param {Event} event
 */
export function workings(event) {
  const { attack_rolled: attack, damaged } = event;
  const check = event.save_rolled ?? event.check_rolled;
  const other = event.healed ?? event.initiative_rolled ?? event.stats_changed ?? event.resource_changed ?? event.dice_rolled;
  const against = (/** @type {number | undefined} */ number) => number !== undefined && `against ${number}`;
  return [
    row("Attack", attack?.roll, against(attack?.target_number), attack?.cover && `${title(attack.cover)} cover`),
    row(title(attack?.defense ?? ""), attack?.defense_roll),
    row(title(check?.skill || check?.ability || "roll"), check?.roll, against(check?.target_number)),
    row("Death save", event.death_save_rolled?.roll, against(event.death_save_rolled?.target_number)),
    row("Roll", other?.roll),
    ...(damaged?.parts ?? []).map(({ damage_type, roll, adjustments, amount }) =>
      row(title(damage_type || "damage"), roll, adjustments.length > 0 && `${adjustments.map(title).join(", ")}: ${amount}`),
    ),
  ].flatMap((element) => element ?? []);
}

/**
 * @param {string} label
 * @param {Roll | undefined} roll
 * @param {(string | false | undefined)[]} notes
 */
function row(label, roll, ...notes) {
  if (!roll) return undefined;
  const { dice, modifiers, total, advantage, disadvantage } = roll;
  return h(
    "div",
    { class: "roll" },
    h("b", {}, label),
    dice.map(thrown),
    modifiers.map(({ source, value }) => h("span", { class: "modifier" }, signed(value), h("small", {}, title(source)))),
    h("b", { class: "total" }, `= ${total}`),
    notes.map((note) => note && h("span", { class: "muted" }, note)),
    dice.length + modifiers.length === 0 && h("span", { class: "muted" }, "(the dice are hidden)"),
    advantage.map((source) => h("span", { class: "chip boon" }, `▲ ${title(source)}`)),
    disadvantage.map((source) => h("span", { class: "chip error" }, `▼ ${title(source)}`)),
  );
}

/** @param {RolledDice} dice */
function thrown({ sides, faces, dropped, source, subtracted }) {
  return h(
    "span",
    { class: "modifier" },
    subtracted && "−",
    faces.map((face) => h("span", { class: `die d${sides} ${face === sides ? "top" : ""}` }, face)),
    dropped.map((face) => h("s", { class: `die d${sides}`, title: "Dropped" }, face)),
    h("small", {}, `d${sides} ${title(source)}`),
  );
}
