// The form for an intent's choices. LegalActions says which an action has.

import { h } from "../../dom.js";
import { find, isOut, nameOf } from "../creatures.js";
import { menu, titled } from "../widgets.js";
import { length, squareOf, title } from "../words.js";
import { choice, takesCreature } from "./draft.js";
import { groupOf, labelOf } from "./labels.js";

/** @import { IntentInput, TriggerInput } from "../../client/messages.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Play } from "./play.js" */

/** @typedef {(values: IntentInput) => void} Setter */

const lists = /** @type {const} */ ([
  ["template", "Form", "Best fit"],
  ["damage_type", "Damage type", "Usual"],
  ["spell_id", "Spell on a hit", "None"],
  ["item_id", "Ammunition", "Usual"],
  ["weapon_id", "Weapon", "In hand"],
  ["skill", "Skill", "Usual"],
]);

const flags = /** @type {const} */ ([
  ["knock_out", "Knock out"],
  ["skip_mastery", "Skip mastery"],
  ["off_hand", "Off hand"],
]);

/**
 * @param {Play} play
 * @param {Draft} draft
 */
export function fieldsOf(play, draft) {
  const { store } = play;
  const { view } = store.state;
  const { action, values } = draft;
  const type = action.intent?.intent_type ?? "";
  /** @type {Setter} */
  const set = (more) => {
    const now = store.state.draft ?? draft;
    store.set({ draft: { ...now, values: { ...now.values, ...more } } });
  };
  const spent = view.ruleset === "razor" ? ["core", "quick", "free"] : ["action", "bonus_action", "interaction"];
  const options = type === "improvise" ? spent : action.options;
  const levels = (values.spell_id ? slotsLeft(play) : action.slot_levels).map(String);
  const effects = view.effects.filter(({ id }) => choice(action, "effect")?.includes(String(id)));
  const worded = ["improvise", "search", "study", "influence"].includes(type);
  return [
    worded && typed("What you try", { value: values.text, required: type === "improvise", maxlength: 1000 }, (text) => set({ text })),
    levels.length > 1 &&
      menu("Slot level", [["", "Lowest"], ...titled(levels)], String(values.slot_level || ""), (level) =>
        set({ slot_level: Number(level) }),
      ),
    options.length > 1 && menu("Option", titled(options), values.option ?? options[0], (option) => set({ option })),
    ...lists.map(([field, label, none]) => {
      const ids = choice(action, field);
      return (
        ids &&
        menu(label, [["", none], ...titled(ids)], values[field] ?? "", (id) =>
          set({ [field]: id, ...(field === "spell_id" && { slot_level: 0 }) }),
        )
      );
    }),
    // Transmuted Spell and the like bring a choice that the action alone does not have.
    Boolean(values.with?.length) &&
      !choice(action, "damage_type") &&
      menu("Damage type", [["", "Usual"], ...titled(damageTypes)], values.damage_type ?? "", (damage_type) => set({ damage_type })),
    effects.length > 0 &&
      menu(
        "Or an area",
        [["", "None"], ...effects.map(({ id, effect_id }) => pair(String(id), title(effect_id)))],
        String(values.effect || ""),
        (id) => set({ effect: Number(id) }),
      ),
    choice(action, "amount") &&
      typed("Amount", { type: "number", min: 1, value: values.amount || "", placeholder: "As needed" }, (amount) =>
        set({ amount: Number(amount) }),
      ),
    heightField(play, draft),
    ...(type === "ready" ? readyFields(play, draft, set) : []),
    ...flags.map(([field, label]) => choice(action, field) && tick(label, Boolean(values[field]), (on) => set({ [field]: on }))),
    ...action.with.map((id) => {
      const others = (values.with ?? []).filter((other) => other !== id);
      return tick(title(id), Boolean(values.with?.includes(id)), (on) =>
        set({ with: on ? [...others, id] : others, ...(!on && !choice(action, "damage_type") && { damage_type: "" }) }),
      );
    }),
  ];
}

const damageTypes = "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder".split(" ");

/** @type {(value: string, text: string) => [string, string]} */
const pair = (value, text) => [value, text];

/**
 * The levels of the slots that the creature has left.
 * @param {Play} play
 */
function slotsLeft({ store, doer }) {
  const resources = find(store.state.view, doer)?.resources ?? {};
  return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((level) => resources[`slot-${level}`] > 0);
}

/**
 * For a flier's move, and for an area while anyone is in the air.
 * @param {Play} play
 * @param {Draft} draft
 */
function heightField({ store }, { action, slot, height }) {
  const { view } = store.state;
  const aloft = action.destinations.some(({ zone_id }) => zone_id.split(",").length > 2);
  if (!view.grid_scene || !slot || takesCreature(slot) || !(aloft || view.combatants.some(({ altitude }) => altitude > 0)))
    return undefined;
  const props = { type: "number", min: 0, step: squareOf(view), value: height, placeholder: action.aim_range > 0 ? "0" : "The same" };
  return typed(`Height in ${length(view, 0).slice(2)}`, props, (text) => {
    const { draft } = store.state;
    store.set({ draft: draft && { ...draft, values: { ...draft.values }, height: text ? Number(text) : undefined } });
  });
}

/**
 * @param {Play} play
 * @param {Draft} draft
 * @param {Setter} set
 */
function readyFields({ store, doer }, { action, values }, set) {
  const { view, legal } = store.state;
  const trigger = values.trigger ?? action.intent?.trigger ?? {};
  const watch = (/** @type {TriggerInput} */ more) => set({ trigger: { ...(store.state.draft?.values.trigger ?? trigger), ...more } });
  const others = view.combatants.filter((other) => other.id !== doer && !isOut(other));
  // What is out of range now may not be by then.
  const intents = [...(legal?.actions ?? []), ...(legal?.refused ?? [])].flatMap(({ intent }) =>
    intent && !["ready", "pass", "improvise"].includes(intent.intent_type) ? intent : [],
  );
  const cues = [
    pair("comes_within", "Comes near"),
    pair("enters", "Enters a place"),
    ...titled(["moves", "attacks", "casts"]),
    pair("custom", "Something else"),
  ];
  const deeds = intents.map((intent) => pair(JSON.stringify(intent), `${groupOf(intent)}: ${labelOf(view, intent)}`));
  const best = JSON.stringify(action.intent?.readied);
  return [
    menu("Who", [["", "Any enemy"], ...others.map(({ id }) => pair(id, nameOf(view, id)))], trigger.creature_id ?? "", (creature_id) =>
      watch({ creature_id }),
    ),
    menu("Trigger", cues, trigger.type ?? "", (type) => {
      watch({ type, distance: 0, zone_id: "", text: "" });
      const { draft } = store.state;
      store.set({ draft: draft && { ...draft, slot: type === "enters" ? "watched" : undefined } });
    }),
    trigger.type === "comes_within" &&
      typed("Within ft", { type: "number", min: 5, step: 5, value: trigger.distance || 5 }, (distance) =>
        watch({ distance: Number(distance) }),
      ),
    trigger.type === "custom" && typed("What to wait for", { value: trigger.text, required: true }, (text) => watch({ text })),
    trigger.zone_id && h("span", { class: "chip mine" }, `Watching ${trigger.zone_id}`),
    menu(
      "Then",
      [[best, "The best attack"], ...deeds.sort(([, a], [, b]) => a.localeCompare(b))],
      values.readied ? JSON.stringify(values.readied) : best,
      (json) => set({ readied: JSON.parse(json) }),
    ),
  ];
}

/**
 * @param {string} label
 * @param {import("../../dom.js").Props} props
 * @param {(text: string) => void} change
 */
function typed(label, props, change) {
  const input = h("input", { ...props, "data-key": label, "data-typed": true, oninput: () => change(input.value) });
  return h("label", { class: `field ${props.type ?? "text"}` }, label, input);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
function tick(label, checked, change) {
  const input = h("input", { type: "checkbox", checked, "data-key": label, onchange: () => change(input.checked) });
  return h("label", { class: "flag" }, input, label);
}
