// The fight screen. It puts the parts together around one store, which the feed keeps current.

import { fill, h } from "../dom.js";
import { dock } from "./act/dock.js";
import { Play } from "./act/play.js";
import { promptBox } from "./act/prompt.js";
import { follow, join } from "./feed.js";
import { mapPane } from "./map/pane.js";
import { orderPane } from "./order.js";
import { outcomePane } from "./outcome.js";
import { cardPane } from "./side/card.js";
import { logPane } from "./side/log.js";
import { tabs } from "./side/tabs.js";
import { reasonOf } from "./words.js";

/** @import { Client } from "../client/index.js" */
/** @import { View } from "../client/messages.js" */
/** @import { Store } from "./store.js" */

/** @typedef {{ role: string, session: string, subject: string, actors: string[] }} Me What the user's token says. */

/**
 * What the GM's tools may ask of the screen.
 * @typedef {object} Fight
 * @property {Client} fray
 * @property {string} handle
 * @property {() => View} view
 * @property {(listener: (view: View) => void) => void} onView Tells of each later view, and of each change of selection.
 * @property {() => string} selected The id of the creature whose card is shown, or "".
 * @property {(label: string) => Promise<string | undefined>} pickPlace Has the user pick a place on the map, or give up.
 * @property {(call: Promise<unknown>) => Promise<boolean>} attempt Shows a call's refusal, and tells whether it succeeded.
 */

/**
 * @typedef {object} Options
 * @property {Client} fray
 * @property {string} handle
 * @property {Me} me
 * @property {AbortSignal} signal Takes the screen down.
 * @property {(fight: Fight) => HTMLElement} [tools] Makes the GM's tab.
 */

/**
 * Fills an element, which needs a height of its own, with a fight.
 * @param {HTMLElement} root
 * @param {Options} options
 */
export function showFight(root, options) {
  const { fray, handle, signal } = options;
  const life = new AbortController();
  const notice = h("p", { class: "fight-notice", role: "status" }, "Joining the fight…");
  /** @type {HTMLElement} */
  let shown = notice;
  fill(root, shown);
  signal.addEventListener("abort", () => (life.abort(), shown.remove()));

  const run = async () => {
    const store = join(await fray.getCombat({ handle }, { signal }));
    fill(root, (shown = layOut(store, { ...options, signal: life.signal })));
    await follow(fray, handle, store, signal);
    return "This fight has been deleted.";
  };
  run()
    .catch((error) => `This fight cannot be shown. ${reasonOf(error)}.`)
    .then((text) => {
      life.abort();
      if (!signal.aborted) fill(root, (shown = h("p", { class: "fight-notice", role: "alert" }, text)));
    });
}

/**
 * @param {Store} store
 * @param {Options} options
 */
function layOut(store, { fray, handle, me, signal, tools }) {
  const play = new Play(fray, handle, me, store, signal);
  const stage = h("div", { class: "scene" }, mapPane(play), promptBox(play), refusalBox(store));
  const below = h("div", { class: "below" }, dock(play), outcomePane(play));
  const panes = { Log: logPane(store), Creature: cardPane(play), ...(tools && { GM: tools(seam(play)) }) };
  const screen = h("div", { class: "fight" }, orderPane(play), stage, tabs(play, below, panes));
  store.watch(["view"], () => {
    const { seq, current_actor_id, ended, ruleset } = store.state.view;
    Object.assign(screen.dataset, { seq, current: current_actor_id, ended, ruleset, role: me.role });
  });
  // A key that is held down would go on to act for the next creature.
  screen.addEventListener(
    "keydown",
    (event) => {
      if (!event.repeat || event.key !== "Enter") return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
  document.addEventListener("keydown", ({ key }) => key === "Escape" && play.cancel(), { signal });
  return screen;
}

/** @param {Store} store */
function refusalBox(store) {
  const box = h("div", { class: "refusal" });
  const dismiss = () => store.set({ refusal: undefined });
  store.watch(["refusal"], () => {
    const { refusal } = store.state;
    const close = h("button", { class: "quiet", "aria-label": "Dismiss", onclick: dismiss }, "×");
    fill(box, refusal && [h("p", { role: "alert" }, refusal.text), close]);
  });
  return box;
}

/**
 * @param {Play} play
 * @returns {Fight}
 */
function seam(play) {
  const { fray, handle, store } = play;
  return {
    fray,
    handle,
    view: () => store.state.view,
    onView(listener) {
      let later = false;
      store.watch(["view", "selected"], () => later && listener(store.state.view));
      later = true;
    },
    selected: () => store.state.selected,
    pickPlace: (label) => play.pickPlace(label),
    attempt: (call) => play.attempt(call),
  };
}
