// The GM's commands on one creature.

import { h } from "../dom.js";
import { choice, form, number, suggest, text, tick, words } from "../form.js";
import { controllers } from "./invitations.js";

/** @import { CombatantView } from "../client/messages.js" */
/** @import { Options, Values } from "../form.js" */
/** @import { Desk } from "./desk.js" */

/**
 * The forms, by the name on the button that opens each.
 * @type {Record<string, (desk: Desk, target: () => CombatantView) => HTMLElement>}
 */
export const creatureForms = {
  Damage: (desk, target) =>
    form(
      "Deal damage",
      (v) => desk.command({ damage: { target_id: target().id, ...amountOf(v), damage_type: v.text("type"), source_id: v.text("source") } }),
      amountField(),
      choice("Damage type", "type", [["", "Untyped"], ...desk.words.damageTypes]),
      choice("Source", "source", desk.creaturesOr("Nobody")),
    ),

  Heal: (desk, target) =>
    form(
      "Restore HP",
      (v) => desk.command({ heal: { target_id: target().id, ...amountOf(v), temporary: v.ticked("temporary") } }),
      amountField(),
      tick("As Temporary HP", "temporary"),
    ),

  Condition: (desk, target) => {
    const builtIn = desk.content("condition");
    const all = () => [...new Set([...builtIn().map(([id]) => id), ...desk.words.levels])].sort();
    const held = () => {
      const { conditions, exhaustion, resources } = target();
      const levels = desk.words.levels.filter((id) => (id === "exhaustion" ? exhaustion : resources[id]) > 0);
      return orNone([...new Set([...conditions, ...levels])]);
    };
    return h(
      "div",
      {},
      form(
        "Add the condition",
        (v) => {
          const terms = { source_id: v.text("source"), rounds: v.number("rounds"), dc: v.number("dc") };
          return desk.command({ add_condition: { target_id: target().id, condition: v.text("condition"), ...terms } });
        },
        choice("Condition to add", "condition", all, { required: true }),
        choice("Source", "source", desk.creaturesOr("Nobody")),
        number("Rounds", "rounds", { placeholder: "Until removed" }),
        number("DC to end it", "dc"),
      ),
      form(
        "Remove the condition",
        (v) => desk.command({ remove_condition: { target_id: target().id, condition: v.text("condition") } }),
        choice("Condition to remove", "condition", held, { required: true }),
      ),
    );
  },

  Check: (desk, target) => {
    const { abilities, skills, defenses, senses } = desk.words;
    const razor = defenses.length > 0;
    return form(
      "Roll",
      (v) => {
        const [ability, skill, defense, sense] = ["ability", "skill", "defense", "sense"].map((name) => v.text(name));
        const [dc, bonus, edges, hindrances] = ["dc", "bonus", "edges", "hindrances"].map((name) => v.number(name));
        const [save, advantage, disadvantage] = ["save", "advantage", "disadvantage"].map((name) => v.ticked(name));
        const check = { ability, skill, defense, sense, dc, bonus, edges, hindrances, save, advantage, disadvantage };
        return desk.command({ call_check: { target_id: target().id, check, secret: v.ticked("secret") } });
      },
      razor ? suggest("Skill", "skill", skills) : choice("Skill", "skill", [["", "None"], ...skills]),
      choice("Ability", "ability", [["", "The skill's"], ...abilities]),
      razor && choice("Or a defense", "defense", [["", "None"], ...defenses]),
      number("DC", "dc"),
      number("Bonus", "bonus", { min: -100 }),
      choice("Needs", "sense", [["", "No sense"], ...senses]),
      razor
        ? [number("Edges", "edges"), number("Hindrances", "hindrances")]
        : [tick("Saving throw", "save"), tick("Advantage", "advantage"), tick("Disadvantage", "disadvantage")],
      tick("Secret", "secret"),
    );
  },

  Move: (desk, target) => {
    /** @type {HTMLFormElement} */
    const move = form(
      "Put it there",
      (v) => desk.command({ move: { target_id: target().id, zone_id: v.text("place") } }),
      desk.placeField("Move to", { required: true }, () => move.requestSubmit()),
    );
    return move;
  },

  Set: (desk, target) => {
    /** @returns {Options} */
    const counts = () => {
      const { hp, temp_hp, exhaustion, resources, items } = target();
      return Object.entries({ hp, temp_hp, exhaustion, ...resources, ...items }).map(([id, now]) => [id, `now ${now ?? 0}`]);
    };
    return form(
      "Set it",
      (v) => desk.command({ set_resource: { target_id: target().id, resource_id: v.text("resource"), value: v.number("value") } }),
      suggest("Resource or item", "resource", counts, { required: true, placeholder: "hp" }),
      number("Value", "value", { required: true }),
    );
  },

  Control: (desk, target) =>
    form(
      "Hand it over",
      (v) => desk.send(desk.fray.assignControl({ handle: desk.handle, actor_id: target().id, controller: v.text("controller") })),
      choice("Played by", "controller", () => controllers(desk.session, target().controller), { value: target().controller }),
    ),

  Ready: (desk, target) =>
    form(
      "Set off its Ready",
      (v) => desk.command({ trigger_ready: { actor_id: target().id, subject_id: v.text("subject") } }),
      choice("Set off by", "subject", desk.creaturesOr("Nobody")),
    ),

  Revive: (desk, target) =>
    form(
      "Return it to life",
      (v) => desk.command({ revive: { target_id: target().id, hp: v.number("hp") } }),
      number("With HP", "hp", { min: 1, value: 1 }),
    ),

  Remove: (desk, target) =>
    form(
      "Take it out of the fight",
      () => desk.command({ remove_creature: { target_id: target().id } }),
      h("p", { class: "muted" }, "It does not count as beaten."),
    ),
};

const amountField = () => text("Amount or dice", "amount", { required: true, placeholder: "7 or 2d6+1" });

/** @param {Values} values */
const amountOf = (values) => (/^\d+$/.test(values.text("amount")) ? { amount: values.number("amount") } : { dice: values.text("amount") });

/**
 * @param {string[]} ids
 * @returns {Options}
 */
const orNone = (ids) => (ids.length ? ids.map((id) => [id, words(id)]) : [["", "It has none"]]);
