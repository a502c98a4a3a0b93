// The decision that the fight waits on.

import { fill, h } from "../../dom.js";
import { commands, find, nameOf } from "../creatures.js";
import { sentenceOf } from "../history.js";
import { clock } from "../widgets.js";
import { title } from "../words.js";
import { occasionOf } from "./occasions.js";

/** @import { Prompt, PromptOption, View } from "../../client/messages.js" */
/** @import { Play } from "./play.js" */

/** These decisions turn on the roll before them. */
const followsRoll = ["is_hit", "hits", "misses", "defended", "test_fails", "test_passes"];

/** @param {Play} play */
export function promptBox(play) {
  const { store } = play;
  const box = h("div", { class: "prompt-box" });
  /** @type {Element | null} */
  let interrupted = null;
  let asked = 0;
  store.watch(["view", "timers", "heard"], () => {
    const { prompt } = store.state.view;
    const had = box.contains(document.activeElement);
    fill(box, prompt && question(play, prompt));
    const dialog = box.querySelector("[role=alertdialog]");
    // The focus goes to the box and not a button, so that a key meant for something else answers nothing.
    if (dialog instanceof HTMLElement && (asked !== prompt?.id || (had && !box.contains(document.activeElement)))) {
      if (!had) interrupted = document.activeElement;
      queueMicrotask(() => dialog.focus({ preventScroll: true })); // on joining, it is not yet on the page
    } else if (had && !dialog) {
      const back = interrupted?.isConnected && interrupted !== document.body ? interrupted : box.closest(".fight")?.querySelector(".dock");
      if (back instanceof HTMLElement || back instanceof SVGElement) back.focus({ preventScroll: true });
    }
    asked = prompt?.id ?? 0;
  });
  return box;
}

/**
 * @param {Play} play
 * @param {Prompt} prompt
 */
function question(play, prompt) {
  const { view, timers, events } = play.store.state;
  const { id, actor_id, creature_id, subject_id, trigger, options, default_option_id } = prompt;
  const timer = timers.find(({ timer }) => timer === "prompt");
  const time = timer && clock(timer, "Time left to decide", view.options?.prompt_timer_ms);
  if (options.length === 0 || !commands(play.me, find(view, actor_id))) {
    return h("p", { class: "prompt others", role: "status" }, `${actor_id ? nameOf(view, actor_id) : "Someone"} is deciding…`, time);
  }
  const [actor, subject] = [nameOf(view, creature_id || actor_id), nameOf(view, subject_id)];
  const occasion = occasionOf(trigger, actor, subject);
  const recent = followsRoll.includes(trigger) ? events.slice(-20).filter(({ seq }) => seq < id && seq > id - 20) : [];
  const roll = recent.filter(({ type }) => type.endsWith("_rolled")).at(-1);
  /** @param {PromptOption} option */
  const button = (option) => {
    const onclick = () => play.command((request) => play.fray.answerPrompt({ ...request, actor_id, prompt_id: id, option_id: option.id }));
    return h("button", { class: option.id === default_option_id && "primary", "data-key": option.id, onclick }, optionName(view, option));
  };
  return h(
    "div",
    { class: "prompt", role: "alertdialog", "aria-label": "Decision", "aria-describedby": "occasion", tabindex: -1 },
    h("header", {}, h("h2", {}, `${nameOf(view, actor_id)} decides`), time),
    h("p", { id: "occasion" }, occasion),
    roll && h("p", { class: "muted" }, sentenceOf(view, roll)),
    h("div", { class: "row" }, options.map(button)),
  );
}

/**
 * @param {View} view
 * @param {PromptOption} option
 */
function optionName(view, { id, reaction_id, weapon_id, slot_level, option, zone_id, target_id }) {
  if (id === "decline") return "Decline";
  const notes = [title(option), title(weapon_id), slot_level > 0 && `level ${slot_level}`, zone_id && `to ${zone_id}`];
  if (target_id) notes.push(`on ${nameOf(view, target_id)}`);
  return [title(reaction_id || id), notes.filter(Boolean).join(", ")].filter(Boolean).join(": ");
}
