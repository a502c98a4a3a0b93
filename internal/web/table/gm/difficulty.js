// How hard an encounter is, by the XP budget.

import { FrayError } from "../client/index.js";
import { h } from "../dom.js";

/** @type {Record<string, string>} */
const ratings = { low: "Low", moderate: "Moderate", high: "High", beyond_high: "Beyond high" };

/**
 * @param {import("../client/index.js").Client} fray
 * @param {import("../client/messages.js").StartCombatRequest} start
 */
export async function difficulty(fray, { ruleset, party = [], encounter = [], environment }) {
  if (ruleset !== "srd") return note("This ruleset has no budget to rate a fight by.");
  if (!party.length || !encounter.length) return note("Add a party and its foes to see the difficulty.");
  let rated;
  try {
    rated = await fray.encounterDifficulty({ party, encounter, environment });
  } catch (error) {
    // A party of stat blocks has no levels, for one, and can still fight.
    if (error instanceof FrayError && error.field) return note(`It cannot be rated: ${error.message}`);
    throw error;
  }
  const { xp, rating, low_budget, moderate_budget, high_budget } = rated;
  const share = (/** @type {number} */ amount) => `${Math.min(100, (80 * amount) / high_budget)}%`;
  const budgets = [low_budget, moderate_budget, high_budget];
  const [low, moderate, high] = budgets.map((budget) => budget.toLocaleString());
  return h(
    "div",
    { class: "difficulty", role: "group", "aria-label": "Difficulty", "data-rating": rating },
    h("div", {}, h("strong", {}, `${ratings[rating]} difficulty`), " ", h("span", {}, `${xp.toLocaleString()} XP`)),
    h(
      "div",
      { class: "difficulty-bar" },
      h("span", { style: { width: share(xp) } }),
      budgets.map((budget) => h("i", { style: { left: share(budget) } })),
    ),
    h("small", { class: "muted" }, `Budgets: low ${low}, moderate ${moderate}, high ${high}`),
  );
}

/** @param {string} text */
const note = (text) => h("p", { class: "muted" }, text);
