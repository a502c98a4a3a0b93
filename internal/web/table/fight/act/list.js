// The actions, in groups, with those that are refused after those that are not.

import { fill, h } from "../../dom.js";
import { icon } from "../widgets.js";
import { costName, reasonOf } from "../words.js";
import { draftOf } from "./draft.js";
import { groupOf, groups, labelOf } from "./labels.js";

/** @import { Intent, LegalAction, RefusedAction } from "../../client/messages.js" */
/** @import { Play } from "./play.js" */

/** @param {Play} play */
export function actionList(play) {
  const { store } = play;
  const rows = h("div", { class: "groups", onkeydown: rove });
  const why = h("p", { class: "why" });
  const filters = h("div", { class: "filters", role: "group", "aria-label": "Show only" });
  let only = "";
  const search = h("input", {
    type: "search",
    placeholder: "Find an action  /",
    "aria-label": "Find an action",
    oninput: draw,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      rows.querySelector("button")?.click();
    },
  });

  function draw() {
    const { legal, view } = store.state;
    const words = search.value.toLowerCase().split(/\s+/);
    const entries = [...[...(legal?.actions ?? [])].sort(bySlot), ...(legal?.refused ?? [])].flatMap((entry) => {
      const { intent } = entry;
      if (!intent || intent.intent_type === "pass") return [];
      const [label, group] = [labelOf(view, intent), groupOf(intent)];
      const text = `${label} ${group} ${"cost" in entry ? costName(entry.cost) : ""}`.toLowerCase();
      if (!words.every((word) => text.includes(word))) return [];
      return { group, button: "cost" in entry ? usable(play, entry, label) : refused(play, entry, intent, label, why) };
    });
    const kinds = Object.entries(groups).filter(([name]) => entries.some(({ group }) => group === name));
    if (!kinds.some(([name]) => name === only)) only = "";
    const filled = kinds.map(([name]) => {
      const buttons = entries.flatMap(({ group, button }) => (group === name ? button : []));
      return (!only || only === name) && h("div", { role: "group", "aria-label": name }, h("h3", {}, name), h("div", {}, buttons));
    });
    fill(
      filters,
      kinds.map(([name, sign]) => {
        const onclick = () => ((only = only === name ? "" : name), draw());
        return h(
          "button",
          { class: "quiet", "data-key": name, "aria-label": name, title: name, "aria-pressed": only === name, onclick },
          icon(sign),
          h("span", {}, name),
        );
      }),
    );
    fill(why);
    fill(rows, entries.length > 0 ? filled : h("p", { class: "muted" }, "No action has that name."));
    // The list is one stop for Tab, and the arrow keys go through it.
    const stop = rows.querySelector("button:focus") ?? rows.querySelector("button");
    for (const button of rows.querySelectorAll("button")) button.tabIndex = button === stop ? 0 : -1;
  }

  store.watch(["legal"], () => {
    if (search !== document.activeElement) search.value = "";
    if (!store.state.legal) only = "";
    draw();
  });
  const list = h("div", { class: "actions" }, filters, search, rows, why);
  /** @param {KeyboardEvent} event */
  const shortcut = (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
    if (event.key !== "/" || list.hidden || typing) return;
    event.preventDefault();
    search.focus();
  };
  document.addEventListener("keydown", shortcut, { signal: play.signal });
  return list;
}

/**
 * @param {Play} play
 * @param {LegalAction} action
 * @param {string} label
 */
function usable(play, action, label) {
  const { store } = play;
  const glance = () => store.set({ glance: draftOf(action) });
  const away = () => store.set({ glance: undefined });
  const level = action.slot_levels[0];
  return h(
    "button",
    {
      class: `action cost-${action.cost}`,
      "data-key": label,
      "aria-label": label,
      title: costName(action.cost) + (level ? `, and a slot of level ${level}` : ""),
      onclick: () => play.choose(draftOf(action)),
      onpointerenter: glance,
      onfocus: glance,
      onpointerleave: away,
      onblur: away,
    },
    h("i", { class: "pip" }),
    label,
    level && h("sup", {}, level),
  );
}

/**
 * @param {Play} play
 * @param {RefusedAction} refusal
 * @param {Intent} intent
 * @param {string} label
 * @param {HTMLElement} why
 */
function refused(play, { reason }, intent, label, why) {
  const { view } = play.store.state;
  const { ruleset, grid_scene, scene_zones } = view;
  const text = reasonOf(reason, view);
  // With nobody known in reach, someone hidden may be.
  const blind = ruleset === "srd" && (grid_scene || scene_zones) && ["out_of_range", "invalid_target"].includes(reason?.code ?? "");
  const aimable = blind && ["attack", "cast_spell", "use_feature"].includes(intent.intent_type);
  const aimAnyway = () => play.choose({ ...draftOf(atPlace(intent)), slot: "target_zone_id" });
  const explain = () => fill(why, h("b", {}, label), ` ${text}. `, aimable && h("button", { onclick: aimAnyway }, "Aim at a place"));
  const props = { class: "action", "data-key": label, "aria-disabled": true, title: text };
  return h("button", { ...props, onclick: explain, onfocus: explain }, label);
}

/**
 * @param {Intent} intent
 * @returns {LegalAction}
 */
function atPlace(intent) {
  const none = { target_ids: [], max_targets: 0, destinations: [], aim_range: 0, slot_levels: [], options: [], with: [] };
  return { ...none, intent, cost: "action", choices: [{ field: "target_zone_id", values: [] }] };
}

/** @param {KeyboardEvent} event */
function rove(event) {
  const { key, target, currentTarget } = event;
  if (!(target instanceof HTMLButtonElement && currentTarget instanceof HTMLElement)) return;
  const buttons = [...currentTarget.querySelectorAll("button")];
  const group = target.closest("[role=group]");
  const next = {
    ArrowLeft: buttons[buttons.indexOf(target) - 1],
    ArrowRight: buttons[buttons.indexOf(target) + 1],
    ArrowUp: group?.previousElementSibling?.querySelector("button"),
    ArrowDown: group?.nextElementSibling?.querySelector("button"),
  }[key];
  if (!next) return;
  event.preventDefault();
  [target.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
}

/** @type {(a: LegalAction, b: LegalAction) => number} */
const bySlot = (a, b) => (a.slot_levels[0] ?? 0) - (b.slot_levels[0] ?? 0);
