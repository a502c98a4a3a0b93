// The fields for a fight's timers, before it starts and during it.

import { choice, number, tick } from "../form.js";
import { rulesets } from "./vocabulary.js";

/** @import { CombatOptionsInput } from "../client/messages.js" */

/** @type {CombatOptionsInput} */
export const usualOptions = { auto_monsters: true, monster_delay_ms: 1200 };

const thirtyDaysMs = 30 * 24 * 3600_000;

/** @type {Record<string, string>} */
const turnEndings = { pass: "End the turn", dodge: "Dodge", ai: "The AI plays" };

/**
 * @param {string} ruleset
 * @param {CombatOptionsInput} options
 */
export function optionFields(ruleset, options) {
  /** @type {(label: string, name: string, ms?: number, unit?: number) => HTMLElement} */
  const length = (label, name, ms, unit = 1000) =>
    number(label, name, { value: ms ? ms / unit : "", step: "any", max: thirtyDaysMs / unit, placeholder: "None" });
  return [
    tick("The AI plays the monsters", "auto_monsters", options.auto_monsters),
    length("Turn timer (seconds)", "turn_timer", options.turn_timer_ms),
    choice(
      "When a turn runs out",
      "turn_default",
      rulesets[ruleset].turnDefaults.map((id) => [id, turnEndings[id]]),
      { value: options.turn_default },
    ),
    length("Prompt timer (seconds)", "prompt_timer", options.prompt_timer_ms),
    choice(
      "When a prompt runs out",
      "prompt_default",
      [
        ["ai", "Take its default"],
        ["pass", "Decline"],
      ],
      { value: options.prompt_default },
    ),
    length("AI's wait (seconds)", "monster_delay", options.monster_delay_ms),
    length("End if idle (minutes)", "idle_limit", options.idle_limit_ms, 60_000),
  ];
}

/**
 * @param {import("../form.js").Values} values
 * @returns {CombatOptionsInput}
 */
export function readOptions(values) {
  const ms = (/** @type {string} */ name, unit = 1000) => Math.ceil((values.number(name) ?? 0) * unit);
  const [turn_timer_ms, prompt_timer_ms] = [ms("turn_timer"), ms("prompt_timer")];
  return {
    auto_monsters: values.ticked("auto_monsters"),
    monster_delay_ms: ms("monster_delay"),
    turn_timer_ms,
    turn_default: turn_timer_ms ? values.text("turn_default") : "",
    prompt_timer_ms,
    prompt_default: prompt_timer_ms ? values.text("prompt_default") : "",
    idle_limit_ms: ms("idle_limit", 60_000),
  };
}
