// The action being put together: its choices, what it is aimed at, and the button that sends it.

import { fill, h } from "../../dom.js";
import { find, isOut, nameOf } from "../creatures.js";
import { healthText, portrait } from "../widgets.js";
import { costName, length } from "../words.js";
import { choice, completes, slotsOf, standsAlone, takesCreature, withSlot } from "./draft.js";
import { fieldsOf } from "./fields.js";
import { labelOf } from "./labels.js";

/** @import { Aim, Draft, Slot } from "./draft.js" */
/** @import { Play } from "./play.js" */

/** @param {Play} play */
export function composer(play) {
  const { store } = play;
  const form = h("form", { class: "composer", onsubmit: (/** @type {Event} */ event) => (event.preventDefault(), play.confirm()) });
  /** @type {Draft | undefined} */
  let drawn;
  const price = h("span");
  // A choice such as Quickened Spell changes the cost.
  store.watch(["draft", "forecast"], () => {
    const { draft, forecast } = store.state;
    const cost = forecast?.preview?.cost ?? draft?.action.cost;
    fill(price, cost && h("span", { class: `chip cost-${cost}` }, h("i", { class: "pip" }), costName(cost)));
  });
  store.watch(["draft"], () => {
    const { draft, view } = store.state;
    const [before, focused] = [drawn, document.activeElement];
    drawn = draft;
    // Drawing again would take the caret from someone who is typing.
    if (draft && before && form.contains(focused) && focused?.matches("[data-typed]") && draft.values !== before.values) return;
    const had = form.contains(focused);
    form.hidden = !draft;
    if (!draft?.action.intent) return (fill(form), had && form.parentElement?.focus({ preventScroll: true }));
    const { intent } = draft.action;
    fill(
      form,
      h(
        "div",
        { class: "row" },
        h("h3", {}, labelOf(view, intent)),
        price,
        h("span", { class: "gap" }),
        (!completes(draft) || standsAlone(draft)) &&
          h("button", { class: "primary", "data-key": "confirm", "data-first": !draft.slot, disabled: !standsAlone(draft) }, "Confirm"),
        h("button", { type: "button", "data-key": "cancel", onclick: () => play.cancel() }, "Cancel"),
      ),
      h("div", { class: "row fields" }, slotButtons(play, draft), fieldsOf(play, draft)),
      pickedSoFar(play, draft),
      aims(play, draft),
    );
    if (!before || (had && !form.contains(document.activeElement))) start(form);
  });
  return form;
}

/**
 * Puts the keyboard where the next choice is.
 * @param {HTMLElement} form
 */
function start(form) {
  form.parentElement?.scrollTo(0, 0);
  const first =
    form.querySelector("[required]") ??
    form.querySelector("[data-first]") ??
    form.querySelector(".aims:has(button)") ??
    form.closest(".fight")?.querySelector(".board");
  if (first instanceof HTMLElement || first instanceof SVGElement) first.focus({ preventScroll: true });
}

/**
 * @param {Draft} draft
 * @param {Slot} slot
 */
function slotName({ action }, slot) {
  const type = action.intent?.intent_type;
  const paths = { steps: "Step by step", wall: "Lay the wall", points: "Several points", exceptions: "Squares to leave out" };
  return {
    target_id: type === "cast_spell" && action.destinations.length > 0 ? "Take someone along" : "A creature",
    target_ids: type === "attack" ? "Cleave into" : action.target_ids.length > 0 ? "Several creatures" : "Creatures to spare",
    target_zone_id: "A place",
    path: paths[/** @type {keyof typeof paths} */ (choice(action, "path")?.[0])],
    watched: "The place to watch",
  }[slot];
}

/**
 * @param {Play} play
 * @param {Draft} draft
 */
function slotButtons(play, draft) {
  const slots = slotsOf(draft);
  if (slots.every((slot) => slot === draft.slot)) return undefined;
  return h(
    "span",
    { class: "slots", role: "group", "aria-label": "What to pick" },
    slots.map((slot) => {
      const props = { type: "button", "data-key": slot, "aria-pressed": slot === draft.slot };
      return h("button", { ...props, onclick: () => play.choose(withSlot(draft, slot)) }, slotName(draft, slot));
    }),
  );
}

/**
 * @param {Play} play
 * @param {Draft} draft
 */
function pickedSoFar(play, draft) {
  const { target_id, target_ids = [], target_zone_id, path = [] } = draft.picks;
  const names = [...(target_id ? [target_id] : []), ...target_ids].map((id) => nameOf(play.store.state.view, id));
  const texts = [...names, target_zone_id, path.length > 0 && `${path.length} ${path.length > 1 ? "places" : "place"}`];
  if (!texts.some(Boolean)) return undefined;
  return h(
    "div",
    { class: "row" },
    h("span", { class: "muted" }, "Picked"),
    texts.map((text) => text && h("span", { class: "chip mine" }, text)),
    h("button", { type: "button", class: "quiet", onclick: () => play.choose({ ...draft, picks: {} }) }, "Clear"),
  );
}

/**
 * Buttons for what can be picked, and a word on how.
 * @param {Play} play
 * @param {Draft} draft
 */
function aims(play, { action, slot }) {
  const { view } = play.store.state;
  if (!slot) return undefined;
  const present = view.combatants.flatMap((creature) => (isOut(creature) ? [] : creature.id));
  /** @type {(id: string, aim: Aim) => HTMLElement | undefined} */
  const creatureButton = (id, aim) => {
    const creature = find(view, id);
    return creature && aimButton(play, aim, id, portrait(view, creature), nameOf(view, id), " ", h("small", {}, healthText(creature)));
  };

  if (takesCreature(slot)) {
    const ids = action.target_ids.length > 0 ? action.target_ids : present;
    const most = slot === "target_ids" && action.max_targets > 1 && `Pick up to ${action.max_targets}, or more with a higher slot.`;
    const buttons = ids.map((id) => creatureButton(id, { creature: id }));
    return [
      h("div", { class: "aims", role: "group", "aria-label": "Targets", tabindex: -1 }, buttons),
      most && h("p", { class: "muted" }, most),
    ];
  }
  if (view.scene_zones) {
    const listed = slot === "target_zone_id" && action.aim_range === 0 && action.destinations.length > 0;
    const zones = view.scene_zones.zones.filter(({ id }) => !listed || action.destinations.some(({ zone_id }) => zone_id === id));
    const buttons = zones.map(({ id, name }) => aimButton(play, { place: id }, id, name || id));
    return h("div", { class: "aims", role: "group", "aria-label": "Places" }, buttons);
  }
  // An area can be aimed at the square of each creature that the server lists.
  const aimed = slot === "target_zone_id" && action.aim_range > 0;
  const buttons = (aimed ? action.destinations : []).map(({ zone_id }) => {
    const id = present.find((id) => find(view, id)?.zone_id === zone_id.split(",", 2).join());
    return id && creatureButton(id, { creature: id, place: zone_id });
  });
  const range = aimed ? ` within ${length(view, action.aim_range)}` : "";
  const how = slot === "path" ? "Pick each square on the map, and then confirm." : `Pick a square on the map${range}.`;
  return [
    h("p", { class: "muted" }, how),
    aimed && h("div", { class: "aims", role: "group", "aria-label": "Targets", tabindex: -1 }, buttons),
  ];
}

/**
 * @param {Play} play
 * @param {Aim} aim
 * @param {string} key
 * @param {(HTMLElement | string)[]} content
 */
function aimButton(play, aim, key, ...content) {
  let touched = false;
  const button = h("button", {
    type: "button",
    "data-key": `aim ${key}`,
    "data-first": !aim.creature || isFoeOfAttack(play, aim.creature),
    onpointerdown: (/** @type {PointerEvent} */ event) => (touched = event.pointerType === "touch"),
    onpointerenter: (/** @type {PointerEvent} */ event) => event.pointerType !== "touch" && play.point(aim),
    onpointerleave: (/** @type {PointerEvent} */ event) => event.pointerType !== "touch" && play.point(undefined),
    onfocus: () => button.matches(":focus-visible") && play.point(aim),
    onclick: () => (touched ? play.tap(aim) : play.pick(aim)),
  });
  button.append(...content);
  return button;
}

/**
 * Only such a target is focused unasked, so that one more Enter cannot hit a friend or heal an enemy.
 * @param {Play} play
 * @param {string} id
 */
function isFoeOfAttack({ store, doer }, id) {
  const { view, draft } = store.state;
  return draft?.action.intent?.intent_type === "attack" && find(view, id)?.side !== find(view, doer)?.side;
}
