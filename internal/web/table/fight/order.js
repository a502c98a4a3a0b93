// The initiative order.

import { fill, h } from "../dom.js";
import { commands, find, isGm, isOut, nameOf } from "./creatures.js";
import { clock, healthBar, healthText, portrait, statusChips } from "./widgets.js";

/** @import { CombatantView } from "../client/messages.js" */
/** @import { Play } from "./act/play.js" */

/** @param {Play} play */
export function orderPane(play) {
  const { store } = play;
  const head = h("header");
  const list = h("ol", { "aria-label": "Initiative order" });
  let followed = "";

  store.watch(["view", "past", "timers"], () => {
    const { round, paused, options } = store.shown;
    const timer = store.state.timers.find(({ timer }) => timer === "turn");
    fill(
      head,
      h("h2", {}, round > 0 ? `Round ${round}` : "Initiative"),
      paused && h("span", { class: "chip ill" }, "Paused"),
      timer && clock(timer, "Time left in the turn", options?.turn_timer_ms),
    );
  });

  store.watch(["view", "past", "selected"], () => {
    const view = store.shown;
    const ids = new Set([...view.order, ...view.combatants.map(({ id }) => id)]);
    const creatures = [...ids].flatMap((id) => find(view, id) ?? []);
    fill(
      list,
      creatures.map((creature) => entry(play, creature)),
    );
    if (followed !== view.current_actor_id) {
      followed = view.current_actor_id;
      requestAnimationFrame(() => list.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "center" }));
    }
  });
  return h("section", { class: "order" }, head, list);
}

/**
 * @param {Play} play
 * @param {CombatantView} creature
 */
function entry(play, creature) {
  const { store, me } = play;
  const [view, { id }] = [store.shown, creature];
  const mine = !isGm(me) && commands(me, creature);
  return h(
    "li",
    { "aria-current": id === view.current_actor_id || undefined, class: isOut(creature) && "out" },
    h(
      "button",
      { "data-key": id, "aria-pressed": id === store.state.selected, onclick: () => store.set({ selected: id }) },
      portrait(view, creature),
      h("span", { class: "name" }, nameOf(view, id)),
      h("span", { class: "initiative", title: "Initiative" }, creature.initiative),
      healthBar(creature),
      h(
        "span",
        { class: "status" },
        h("span", { class: "hp" }, healthText(creature)),
        mine && h("span", { class: "chip mine" }, "You"),
        creature.controller === "ai" && h("span", { class: "chip" }, "AI"),
        statusChips(view, creature, 2),
      ),
    ),
  );
}
