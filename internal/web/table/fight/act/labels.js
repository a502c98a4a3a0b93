// What to call an intent, and which group it is listed in.

import { nameOf } from "../creatures.js";
import { title } from "../words.js";

/** @import { Intent, View } from "../../client/messages.js" */

/** In the order shown, each with its icon. */
export const groups = /** @type {const} */ ({
  Attacks: "sword",
  Spells: "spark",
  Features: "star",
  Movement: "boot",
  Items: "flask",
  Other: "shield",
});

/** @type {[keyof typeof groups, string[]][]} */
const types = [
  ["Attacks", ["attack", "grapple", "shove"]],
  ["Spells", ["cast_spell"]],
  ["Features", ["use_feature", "legendary_action"]],
  ["Movement", ["move", "run", "jump", "dash", "disengage", "stand_up", "drop_prone", "open_door", "close_door"]],
  ["Items", ["use_item", "draw", "stow", "drop", "pick_up", "give"]],
];

/** @param {Intent} intent */
export function groupOf({ intent_type, feature_id }) {
  return feature_id ? "Features" : (types.find(([, members]) => members.includes(intent_type))?.[0] ?? "Other");
}

/**
 * @param {View} view
 * @param {Intent} intent
 */
export function labelOf(view, intent) {
  const { intent_type: type, weapon_id, spell_id, item_id, feature_id, door_id, option, skill, target_id, slot_level } = intent;
  const effect = view.effects.find(({ id }) => id === intent.effect);
  const [thing = "", ...through] = [weapon_id, spell_id, item_id, door_id, effect?.option || effect?.effect_id].flatMap((id) => id || []);
  const speaksForItself = !effect && ["attack", "cast_spell", "use_item", "use_feature", "legendary_action"].includes(type);
  const name = speaksForItself ? thing || feature_id || type : `${door_id ? type.replace("_door", "") : type} ${thing}`.trim();
  const notes = [
    ...through,
    name !== feature_id && feature_id,
    skill || option,
    intent.two_handed && "two hands",
    intent.off_hand && "off hand",
    slot_level > 0 && `level ${slot_level}`,
  ].flatMap((note) => (note ? title(note) : []));
  if (target_id) notes.push(nameOf(view, target_id));
  return title(name) + (notes.length > 0 ? ` (${notes.join(", ")})` : "");
}
