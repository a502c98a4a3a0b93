// Turns ids and figures into what people read.

import { find, nameOf } from "./creatures.js";

/** @import { View } from "../client/messages.js" */

/**
 * "fire-bolt" is "Fire Bolt".
 * @param {string} id
 */
export function title(id) {
  return id
    .replace(/[-_]/g, " ")
    .replace(/:/g, ": ")
    .replace(/\b(ac|ap|hp|thp|gm)\b/g, (word) => word.toUpperCase())
    .replace(/(^| )(?!(?<= )(?:of|the|and|on|to|with)\b)\p{Ll}/gu, (start) => start.toUpperCase());
}

/** @param {number} value */
export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);

/** @param {number} chance */
export const percent = (chance) => `${Math.round(chance * 100)}%`;

/**
 * The size of a square, in the ruleset's unit.
 * @param {View} view
 */
export const squareOf = (view) => (view.ruleset === "razor" ? 1 : 5);

/**
 * @param {View} view
 * @param {number} amount
 */
export const length = (view, amount) => `${amount} ${view.ruleset === "razor" ? "m" : "ft"}`;

/** @type {Record<string, string>} */
const costs = { attack: "Attack", core: "2 AP", quick: "1 AP", movement: "Move", bonus_action: "Bonus", interaction: "Object" };

/** @param {string} cost */
export const costName = (cost) => costs[cost] ?? title(cost);

/**
 * A refusal's sentence, less the path of the field that it opens with.
 * @param {unknown} error
 * @param {View} [view] gives names in place of the ids that it quotes
 */
export function reasonOf(error, view) {
  const { message: given = String(error), field = "" } = /** @type {{ message?: string, field?: string }} */ (error);
  const message = given.replace(/"([^"]+)"/g, (quoted, id) => (view && find(view, id) ? nameOf(view, id) : quoted));
  if (!field || !message.startsWith(`${field}: `)) return capital(message);
  const rest = message.slice(field.length + 2);
  // Some go on from the field, as in "amount: must be from 1 to 5".
  const subject = field.replace(/^.*\.|(_zone)?_ids?|\[\d+\]/g, "").replace(/_/g, " ");
  return capital(/^(must|is|has|needs|takes) /.test(rest) ? `the ${subject} ${rest}` : rest);
}

/** @param {string} text */
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
