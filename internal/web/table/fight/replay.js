// Steps through an ended fight, by applying its events afresh.

import { applyEvent } from "../client/index.js";
import { h } from "../dom.js";
import { sentenceOf, voidedIn, worthTelling } from "./history.js";

/** @import { Event, View } from "../client/messages.js" */
/** @import { Store } from "./store.js" */

const paceMs = 800;

/** @param {Store} store */
export function replayControls(store) {
  /** @type {{ event: Event, view: View }[]} */
  let steps = [];
  let playing = 0;
  const slider = h("input", { type: "range", min: 0, "aria-label": "Step", oninput: () => (stop(), go(slider.valueAsNumber)) });
  const caption = h("p", { class: "caption" });
  const toggle = h("button", { onclick: () => (playing ? stop() : start()) }, "Play");

  /** @param {number} index */
  function go(index) {
    const at = Math.max(0, Math.min(index, steps.length - 1));
    const step = steps[at];
    if (!step) return;
    slider.value = String(at);
    slider.setAttribute("aria-valuetext", `${at + 1} of ${steps.length}: ${step.event.sentence}`);
    caption.textContent = sentenceOf(step.view, step.event);
    store.set(at === steps.length - 1 ? { past: undefined } : { past: step.view, fresh: [step.event] });
  }

  function start() {
    if (!store.state.past) go(0);
    toggle.textContent = "Pause";
    playing = setInterval(() => (store.state.past && slider.isConnected ? go(slider.valueAsNumber + 1) : stop()), paceMs);
  }

  function stop() {
    clearInterval(playing);
    playing = 0;
    toggle.textContent = "Play";
  }

  store.watch(["heard", "view"], () => {
    const { view, events, past } = store.state;
    if (!view.ended) return;
    steps = stepsOf(events);
    slider.max = String(steps.length - 1);
    if (!past) go(steps.length);
  });

  /** @type {(label: string, sign: string, to: () => number) => HTMLElement} */
  const jump = (label, sign, to) => h("button", { "aria-label": label, title: label, onclick: () => (stop(), go(to())) }, sign);
  return h(
    "div",
    { class: "replay", role: "group", "aria-label": "Replay" },
    jump("First step", "«", () => 0),
    jump("Previous step", "‹", () => slider.valueAsNumber - 1),
    toggle,
    jump("Next step", "›", () => slider.valueAsNumber + 1),
    jump("Last step", "»", () => steps.length),
    slider,
    caption,
  );
}

/**
 * Views share what did not change, so keeping one for each step costs little.
 * @param {Event[]} events
 */
function stepsOf(events) {
  const voided = voidedIn(events);
  /** @type {View | undefined} */
  let view;
  return events.flatMap((event) => {
    view = applyEvent(view, event);
    return worthTelling(event) && !voided(event.seq) ? { event, view } : [];
  });
}
