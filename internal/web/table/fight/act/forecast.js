// Asks Preview about whatever the user is pointing at, and words the answer.

import { h } from "../../dom.js";
import { nameOf } from "../creatures.js";
import { length, percent, reasonOf, title } from "../words.js";
import { draftOf, intentOf, standsAlone, withPick } from "./draft.js";

/** @import { IntentInput, TargetPreview, View } from "../../client/messages.js" */
/** @import { Forecast } from "../store.js" */
/** @import { Play } from "./play.js" */

/**
 * Keeps the store's forecast current. One call is out at a time, however fast the pointer moves.
 * @param {Play} play
 */
export function forecastFor(play) {
  const { store } = play;
  let asking = false;
  let changes = 0;
  store.watch(["aim", "draft", "glance", "legal", "picking"], async () => {
    changes++;
    if (!intended(play)) store.set({ forecast: undefined });
    if (asking) return;
    asking = true;
    for (let answered = 0, intent; answered !== changes && (intent = intended(play));) {
      answered = changes;
      const forecast = await play.preview(intent).then(
        (preview) => ({ preview }),
        (error) => ({ refusal: reasonOf(error, store.state.view) }),
      );
      if (intended(play)) store.set({ forecast });
    }
    asking = false;
  });
}

/**
 * The intent that a click would now send or add to.
 * @param {Play} play
 * @returns {IntentInput | undefined}
 */
function intended({ store, active }) {
  const { aim, draft, glance, legal, picking } = store.state;
  if (!legal || picking) return undefined;
  if (glance) {
    // The server lists the nearest enemy first.
    const { target_ids, destinations, aim_range } = glance.action;
    const sample = withPick(glance, { creature: target_ids[0], place: aim_range > 0 ? destinations[0]?.zone_id : undefined });
    return sample && intentOf(sample);
  }
  if (!draft && aim?.creature) {
    const { creature } = aim;
    const attack = legal.actions.find(({ intent, target_ids }) => intent?.intent_type === "attack" && target_ids.includes(creature));
    const allies = new Set(store.state.view.combatants.flatMap(({ id, side }) => (id === creature || id === legal.actor_id ? side : [])));
    return attack && allies.size > 1 ? { ...intentOf(draftOf(attack)), target_id: creature, weapon_id: "" } : undefined;
  }
  const aimed = active && withPick(active, aim);
  if (aimed) return intentOf(aimed);
  return draft && standsAlone(draft) && draft.values.text !== "" ? intentOf(draft) : undefined;
}

/**
 * The one figure to put on a target's token.
 * @param {TargetPreview} target
 */
export function headline({ hit_chance, fail_chance, expected_healing, expected_damage }) {
  const chance = hit_chance ?? fail_chance;
  if (chance !== undefined) return percent(chance);
  return expected_healing ? `+${Math.round(expected_healing)}` : expected_damage ? `−${Math.round(expected_damage)}` : "";
}

/** Beyond this many, the targets' figures are on their tokens alone. */
const mostListed = 3;

/**
 * @param {View} view
 * @param {Forecast} forecast
 */
export function describe(view, { preview, refusal }) {
  if (!preview) return [h("p", { class: "warning" }, refusal)];
  const { targets, path, movement_cost, area_zone_ids, opportunity_attacker_ids } = preview;
  const attackers = opportunity_attacker_ids.map((id) => nameOf(view, id));
  return [
    path.length > 0 && h("p", {}, h("b", {}, "Move "), length(view, movement_cost)),
    attackers.length > 0 && h("p", { class: "warning" }, `Provokes an opportunity attack from ${attackers.join(", ")}`),
    ...targets.slice(0, mostListed).map((target) => targetLine(view, target)),
    targets.length > mostListed && h("p", { class: "muted" }, `and ${targets.length - mostListed} more`),
    area_zone_ids.length > 0 && targets.length === 0 && h("p", { class: "muted" }, "Nobody is in the area"),
  ].flatMap((line) => line || []);
}

/**
 * @param {View} view
 * @param {TargetPreview} target
 */
function targetLine(view, target) {
  const { hit_chance, fail_chance, expected_damage, expected_healing, cover, advantage, disadvantage } = target;
  const figures = [
    hit_chance !== undefined && `${percent(hit_chance)} to hit`,
    fail_chance !== undefined && `${percent(fail_chance)} to fail its save`,
    expected_damage && `about ${Math.round(expected_damage * 10) / 10} damage`,
    expected_healing && `heals about ${Math.round(expected_healing * 10) / 10}`,
    target.concealed && !headline(target) && "odds unknown",
    cover && `${title(cover).toLowerCase()} cover`,
  ];
  return h(
    "p",
    {},
    h("b", {}, nameOf(view, target.target_id), " "),
    figures.filter(Boolean).join(" · "),
    advantage.map((source) => [" ", h("span", { class: "chip boon" }, `▲ ${title(source)}`)]),
    disadvantage.map((source) => [" ", h("span", { class: "chip error" }, `▼ ${title(source)}`)]),
  );
}
