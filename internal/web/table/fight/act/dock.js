// The dock under the map: whose turn it is, what is left of it, and either the actions or the one being put together.

import { fill, h } from "../../dom.js";
import { commands, deciderOf, find, isGm, isOut, nameOf } from "../creatures.js";
import { briefly, sentenceOf, worthTelling } from "../history.js";
import { portrait } from "../widgets.js";
import { length } from "../words.js";
import { composer } from "./composer.js";
import { actionList } from "./list.js";

/** @import { View } from "../../client/messages.js" */
/** @import { Play } from "./play.js" */

/** @param {Play} play */
export function dock(play) {
  const { store } = play;
  const [who, left, buttons] = [h("div", { class: "who", role: "status" }), h("div", { class: "budget" }), h("div", { class: "row" })];
  const list = actionList(play);
  const form = composer(play);
  const waiting = h("div", { class: "lull" });
  const header = h("header", {}, who, left, buttons);
  const pane = h("section", { class: "dock", "aria-label": "Actions", tabindex: -1 }, header, list, form, waiting);

  let told = "";
  store.watch(["view", "heard", "commanded", "legal", "draft", "busy"], () => {
    const { view, legal, draft, busy, commanded } = store.state;
    const focused = pane.contains(document.activeElement);
    const creature = find(view, play.doer);
    const heading = `${nameOf(view, play.doer)}${commanded ? ", out of turn" : "’s turn"}`;
    if (told !== (told = heading)) fill(who, creature && portrait(view, creature), h("h2", {}, heading));
    fill(left, !commanded && budget(view));
    fill(buttons, turnButtons(play));
    fill(waiting, (!play.actor || view.prompt || view.paused) && lull(play));
    pane.hidden = view.ended;
    pane.classList.toggle("yours", Boolean(play.actor));
    pane.setAttribute("aria-busy", String(busy || (legal !== undefined && legal.seq < view.seq)));
    list.hidden = !legal || Boolean(draft);
    waiting.hidden = Boolean(legal);
    // The keyboard keeps its place when what it was on goes away.
    if (focused && !draft && !document.activeElement?.matches(".dock :is(button, input)")) pane.focus({ preventScroll: true });
  });
  return pane;
}

/**
 * What there is to read while the user cannot act.
 * @param {Play} play
 */
function lull({ store, me }) {
  const { view, events } = store.state;
  const at = view.order.indexOf(view.current_actor_id);
  const coming = [...view.order.slice(at + 1), ...view.order.slice(0, at + 1)]
    .flatMap((id) => find(view, id) ?? [])
    .filter((other) => !isOut(other));
  const turns = at < 0 || isGm(me) ? -1 : coming.findIndex((creature) => commands(me, creature));
  const lately = events.slice(-20).filter(worthTelling).slice(-3);
  return [
    h("p", {}, waitingFor(view)),
    turns >= 0 && h("p", { class: "mine" }, turns === 0 ? "You are next." : `You are ${turns + 1} turns away.`),
    lately.map((event) => h("p", { class: "lately" }, briefly(sentenceOf(view, event)))),
  ];
}

/** @param {View} view */
function waitingFor(view) {
  if (view.paused) return "The GM has paused the fight.";
  if (view.prompt) return "The fight waits for a decision.";
  return `Waiting for ${view.current_actor_id ? nameOf(view, deciderOf(view)) : "someone unseen"}…`;
}

/** @param {Play} play */
function turnButtons(play) {
  const { fray, store, me, actor } = play;
  const { view, commanded } = store.state;
  if (commanded) return [h("button", { "data-key": "back", onclick: () => store.set({ commanded: undefined }) }, "Back to the turn")];
  if (!actor || view.prompt || view.paused) return [];
  const handOver = () => play.command((request) => fray.advanceMonsterTurn({ ...request, actor_id: view.current_actor_id }));
  /** @type {(act: () => void) => (event: MouseEvent) => void} The second click of a double one would fall on the next creature's turn. */
  const once = (act) => (event) => event.detail < 2 && act();
  return [
    isGm(me) && h("button", { "data-key": "ai", onclick: once(handOver) }, "AI plays this turn"),
    h("button", { class: "primary", "data-key": "end", onclick: once(() => play.submit({ intent_type: "pass" })) }, "End turn"),
  ];
}

/** @param {View} view */
function budget(view) {
  if (!view.budget) return [];
  const { movement, actions, attacks, bonus_actions, interactions, action_points } = view.budget;
  /** @type {(kind: string, name: string, count: number) => HTMLElement} */
  const pips = (kind, name, count) =>
    h(
      "span",
      { class: `cost-${kind} ${count > 0 ? "" : "muted"}`, role: "img", "aria-label": `${name}: ${count} left` },
      Array.from({ length: Math.max(1, count) }, () => h("i", { class: `pip ${count > 0 ? "" : "spent"}` })),
      name,
    );
  const walk = h("span", { class: "cost-movement", title: "Movement left" }, h("i", { class: `pip ${movement > 0 ? "" : "spent"}` }));
  walk.append(length(view, movement));
  if (view.ruleset === "razor") return [pips("core", "AP", action_points), movement > 0 && walk];
  return [
    pips("action", "Action", actions),
    attacks > 0 && pips("attack", "Attacks", attacks),
    pips("bonus_action", "Bonus", bonus_actions),
    pips("interaction", "Object", interactions),
    walk,
  ];
}
