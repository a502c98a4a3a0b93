// An action that the user is putting together, and the intent that it comes to. A draft is replaced, never changed.

import { lineBetween } from "../map/cells.js";

/** @import { IntentInput, LegalAction } from "../../client/messages.js" */

/** @typedef {{ creature?: string, place?: string }} Aim What is pointed at. A creature's token is on a place too. */

/** @typedef {"target_id" | "target_ids" | "target_zone_id" | "path" | "watched"} Slot What a pick goes into. `watched` is a Ready's place. */

/**
 * @typedef {object} Draft
 * @property {LegalAction} action
 * @property {IntentInput} values What has been chosen in the form, over the action's own intent.
 * @property {IntentInput} picks What has been picked on the map.
 * @property {Slot} [slot] Where the next pick goes.
 * @property {number} [height] Of the places picked, if that is not left to the server.
 */

/**
 * @param {LegalAction} action
 * @returns {Draft}
 */
export function draftOf(action) {
  // The server fills in a stand-in for the words.
  const values = action.intent?.intent_type === "improvise" ? { text: "" } : {};
  return { action, values, picks: {}, slot: mainSlot(action) };
}

/**
 * @param {LegalAction} action
 * @returns {Slot | undefined}
 */
function mainSlot({ target_ids, max_targets, destinations }) {
  if (target_ids.length > 0) return max_targets > 1 ? "target_ids" : "target_id";
  return destinations.length > 0 ? "target_zone_id" : undefined;
}

/**
 * The values of one of an action's other fields, or undefined if it does not take that.
 * @param {LegalAction} action
 * @param {string} field
 */
export const choice = (action, field) => action.choices.find((choice) => choice.field === field)?.values;

/**
 * All that can be picked for a draft.
 * @param {Draft} draft
 * @returns {Slot[]}
 */
export function slotsOf({ action, values }) {
  const type = action.intent?.intent_type ?? "";
  if (type === "ready") return ["target_id", "target_zone_id", ...(values.trigger?.type === "enters" ? ["watched"] : [])].map(asSlot);
  const others = ["target_id", "target_ids", "target_zone_id", "path"].filter((field) => choice(action, field));
  if (type === "improvise" || type === "study") others.push("target_id");
  return [...new Set([mainSlot(action) ?? [], others].flat())].map(asSlot);
}

const asSlot = (/** @type {string} */ name) => /** @type {Slot} */ (name);

/** @param {Slot | undefined} slot */
export const takesCreature = (slot) => slot === "target_id" || slot === "target_ids";

/**
 * Whether a pick is all that the draft still needs, so that it is sent at once.
 * @param {Draft} draft
 */
export const completes = ({ action, slot }) => slot === mainSlot(action) && slot !== "target_ids";

/**
 * Whether a draft can be tried as it is.
 * @param {Draft} draft
 */
export const standsAlone = ({ action, picks, values }) => !mainSlot(action) || Object.keys(picks).length > 0 || Boolean(values.effect);

/**
 * Returns a draft with one more pick, or undefined if its slot cannot take what is aimed at.
 * @param {Draft} draft
 * @param {Aim | undefined} aim
 * @returns {Draft | undefined}
 */
export function withPick(draft, aim) {
  const { action, slot, picks, values, height } = draft;
  const picked = takesCreature(slot) ? aim?.creature : aim?.place;
  if (!slot || !picked) return undefined;
  const place = height === undefined ? picked : `${picked.split(",", 2)},${height}`;
  switch (slot) {
    case "target_id":
      return { ...draft, picks: { ...picks, target_id: picked } };
    case "target_ids":
      return { ...draft, picks: { ...picks, target_ids: [...(picks.target_ids ?? []), picked] } };
    case "target_zone_id":
      return { ...draft, picks: { ...picks, target_zone_id: place } };
    case "watched":
      return { ...draft, values: { ...values, trigger: { ...values.trigger, zone_id: picked } } };
    case "path": {
      const path = picks.path ?? [];
      const joined = ["steps", "wall"].includes(choice(action, "path")?.[0] ?? "");
      const last = path.at(-1);
      return { ...draft, picks: { ...picks, path: [...path, ...(joined && last ? lineBetween(last, place) : [place])] } };
    }
  }
}

/**
 * @param {Draft} draft
 * @returns {IntentInput}
 */
export function intentOf({ action, values, picks }) {
  const intent = { ...action.intent, ...values };
  return intent.intent_type === "ready" ? { ...intent, readied: { ...intent.readied, ...picks } } : { ...intent, ...picks };
}

/**
 * Moves on to another slot. Picks stay, except those that the new slot stands in place of.
 * @param {Draft} draft
 * @param {Slot} slot
 * @returns {Draft}
 */
export function withSlot(draft, slot) {
  const { action, picks } = draft;
  const { path, target_ids, target_id, ...rest } = picks;
  const main = mainSlot(action);
  const kept = {
    ...(path && choice(action, "path")?.[0] === "exceptions" && { path }),
    ...(target_ids && (main === "target_zone_id" || action.intent?.intent_type === "attack") && { target_ids }),
    ...(target_id && main === "target_zone_id" && { target_id }),
  };
  return { ...draft, slot, picks: action.intent?.intent_type === "ready" ? picks : { ...(slot === "target_id" && rest), ...kept } };
}
