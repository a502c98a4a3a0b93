// Starting and ending effects, on a creature or on the map.

import { h } from "../dom.js";
import { choice, form, number, suggest, text, words } from "../form.js";
import { idOf } from "./content.js";

/** @import { Options } from "../form.js" */

/** @param {import("./desk.js").Desk} desk */
export function effectForms(desk) {
  const { defenses, effectKinds } = desk.words;
  /** @returns {Options} */
  const running = () => {
    const { effects } = desk.fight.view();
    if (effects.length === 0) return [["", "There is none"]];
    return effects.map(({ id, effect_id, target_id }) => [
      String(id),
      `${words(effect_id)} on ${target_id ? desk.nameOf(target_id) : "the map"}`,
    ]);
  };
  const start = form(
    "Start the effect",
    (v) => {
      const effect_id = idOf(v.text("effect"));
      const [target_id, source_id, other_id] = ["target", "source", "other"].map((name) => v.text(name));
      const [option, dice, defense, place] = ["option", "dice", "defense", "place"].map((name) => v.text(name));
      const [rounds_left, dc, level] = ["rounds", "dc", "level"].map((name) => v.number(name));
      const area = place ? { origin_zone_id: place } : undefined;
      return desk.command({
        add_effect: { effect_id, target_id, source_id, other_id, option, dice, defense, rounds_left, dc, level, area },
      });
    },
    suggest("Effect", "effect", desk.content(...effectKinds), { required: true }),
    choice("On", "target", desk.creaturesOr("The map"), { value: desk.fight.selected() }),
    choice("Source", "source", desk.creaturesOr("Nobody")),
    number("Rounds", "rounds", { min: 1, placeholder: "Its own" }),
    number("DC", "dc"),
    text("Option", "option"),
    defenses.length
      ? [text("Damage each turn", "dice", { placeholder: "1d6" }), choice("Overcome with", "defense", [["", "Its own"], ...defenses])]
      : [number("Slot level", "level", { max: 9 }), choice("Also concerns", "other", desk.creaturesOr("Nobody"))],
    desk.placeField("An area's centre"),
  );
  const end = form(
    "End the effect",
    (v) => desk.command({ remove_effect: { id: v.number("id") } }),
    choice("Effect to end", "id", running, { required: true }),
  );
  return h("div", {}, start, end);
}
