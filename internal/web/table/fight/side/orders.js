// The dialog for a creature's standing orders.

import { h } from "../../dom.js";
import { nameOf } from "../creatures.js";
import { menu, titled } from "../widgets.js";
import { reasonOf, title } from "../words.js";

/** @import { CombatantView, ReactionChoice, ReactionOrderInput } from "../../client/messages.js" */
/** @import { Play } from "../act/play.js" */

/** @type {[string, string][]} */
const modes = [
  ["", "No order"],
  ["armed", "When it helps"],
  ["always", "Always"],
  ["ask", "Ask me"],
  ["never", "Never"],
];

/**
 * @param {Play} play
 * @param {CombatantView} creature
 */
export async function editOrders(play, creature) {
  const { fray, handle, store, signal } = play;
  const asking = fray.legalActions({ handle, actor_id: creature.id }, { signal });
  if (!(await play.attempt(asking))) return;
  const { reactions: choices } = await asking;
  // An order can outlast what it is for, such as a reaction that an effect gave.
  for (const { reaction_id } of creature.orders?.reactions ?? []) {
    if (!choices.some((choice) => choice.reaction_id === reaction_id)) choices.push({ reaction_id, options: [] });
  }
  const orders = choices.map(({ reaction_id }) => {
    const given = creature.orders?.reactions.find((order) => order.reaction_id === reaction_id);
    return given ? { ...given, mode: given.mode || "armed" } : { reaction_id, mode: "" };
  });
  const prompts = h("input", { type: "checkbox", checked: creature.orders?.prompts });
  const problem = h("p", { class: "error", role: "alert" });

  async function save() {
    // A choice of option, weapon or slot is an order too.
    const reactions = orders.filter(({ reaction_id, ...rest }) => Object.values(rest).some(Boolean));
    try {
      await fray.setStandingOrders({ handle, actor_id: creature.id, orders: { prompts: prompts.checked, reactions } }, { signal });
      dialog.close();
    } catch (error) {
      problem.textContent = reasonOf(error, store.state.view);
    }
  }

  const dialog = h(
    "dialog",
    { class: "orders", "aria-label": "Standing orders", onclose: () => dialog.remove() },
    h("h2", {}, `Standing orders for ${nameOf(store.state.view, creature.id)}`),
    h("label", {}, prompts, " Ask me about every reaction that is not “Never”"),
    choices.map((choice, i) => orderFields(creature, choice, orders[i])),
    problem,
    h(
      "div",
      { class: "row" },
      h("button", { class: "primary", onclick: save }, "Save"),
      h("button", { onclick: () => dialog.close() }, "Cancel"),
    ),
  );
  signal.addEventListener("abort", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {CombatantView} creature
 * @param {ReactionChoice} choice
 * @param {ReactionOrderInput} order is changed in place
 */
function orderFields({ weapon_ids, spell_ids, resource_maximums }, { reaction_id: id, options }, order) {
  const slots = Object.keys(resource_maximums).flatMap((name) => name.match(/^slot-(\d)$/)?.[1] ?? []);
  /** @type {(label: string, ids: string[], value: string | undefined, choose: (id: string) => void) => HTMLElement | false} */
  const optional = (label, ids, value, choose) => ids.length > 0 && menu(label, [["", "Default"], ...titled(ids)], value ?? "", choose);
  return h(
    "fieldset",
    { class: "row" },
    h("legend", {}, title(id)),
    menu("When", modes, order.mode ?? "", (mode) => (order.mode = mode)),
    optional("Option", options, order.option, (option) => (order.option = option)),
    ["opportunity-attack", "counter"].includes(id) && optional("Weapon", weapon_ids, order.weapon_id, (id) => (order.weapon_id = id)),
    spell_ids.includes(id) && optional("Slot", slots.sort(), String(order.slot_level || ""), (slot) => (order.slot_level = Number(slot))),
  );
}
