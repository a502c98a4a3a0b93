// The GM's tab on the fight screen.

import { fill, h } from "../dom.js";
import { choice, field, form, refresh } from "../form.js";
import { controls } from "./controls.js";
import { creatureForms } from "./creature.js";
import { Desk } from "./desk.js";
import { effectForms } from "./effects.js";
import { optionFields, readOptions } from "./options.js";
import { Moments, rewindForm } from "./rewind.js";
import { rulingList } from "./rulings.js";
import { arrivalForm, mapForms, orderList } from "./scene.js";

/**
 * @param {import("../shell/session.js").Session} session
 * @param {AbortSignal} signal aborts as the fight leaves the screen
 * @returns {(fight: import("../fight/screen.js").Fight) => HTMLElement}
 */
export const gmTools = (session, signal) => (fight) => {
  const desk = new Desk(session, fight);
  const moments = new Moments(desk);
  fill(
    desk.root,
    controls(desk, moments),
    rulingList(desk),
    creatureTools(desk),
    drawer("Narrate", () => narration(desk)),
    drawer("Effects", () => effectForms(desk)),
    drawer("Add a creature", () => arrivalForm(desk)),
    drawer("Order of turns", () => orderList(desk)),
    drawer("Doors and the map", () => mapForms(desk)),
    drawer("Timers", () => timers(desk)),
    drawer("Rewind", () => rewindForm(desk, moments)),
    desk.receipt,
  );
  fight.onView(() => refresh(desk.root));
  session.observe(() => refresh(desk.root), signal);
  return desk.root;
};

/**
 * A part that is built when it is first opened.
 * @param {string} title
 * @param {() => HTMLElement} build
 */
function drawer(title, build) {
  const details = h("details", { name: "gm" }, h("summary", {}, title));
  details.addEventListener("toggle", () => details.append(build()), { once: true });
  return details;
}

/** @param {Desk} desk */
function creatureTools(desk) {
  const { fight } = desk;
  let selected = fight.selected();
  const picker = choice("Creature", "creature", () => desk.creatures(), { value: selected, onchange: () => refresh(desk.root) });
  const select = /** @type {HTMLSelectElement} */ (picker.querySelector("select"));
  fight.onView(() => {
    if (selected === fight.selected()) return;
    selected = fight.selected();
    if (selected) select.value = selected;
  });
  const target = () => fight.view().combatants.find(({ id }) => id === select.value) ?? fight.view().combatants[0];

  const open = h("div", {});
  // Only srd has a Ready.
  const names = Object.keys(creatureForms).filter((name) => name !== "Ready" || desk.ruleset === "srd");
  const buttons = names.map((name) => h("button", { "aria-pressed": false, onclick: () => toggle(name) }, name));
  /** @param {string} name */
  const toggle = (name) => {
    const chosen = buttons[names.indexOf(name)];
    const opening = chosen.ariaPressed !== "true";
    for (const button of buttons) button.ariaPressed = String(opening && button === chosen);
    fill(open, opening && creatureForms[name](desk, target));
    /** @type {HTMLElement | null} */ (open.querySelector("input, select, button"))?.focus();
  };
  return h("section", { class: "gm-creature", "aria-label": "Commands" }, picker, h("div", { class: "gm-commands" }, buttons), open);
}

/** @param {Desk} desk */
function narration(desk) {
  /** @returns {import("../form.js").Options} */
  const audiences = () => [
    ["all", "Everyone"],
    ["gm", "The GM alone"],
    ...desk.creatures().map(([id, name]) => /** @type {[string, string]} */ ([`actor:${id}`, `The player of ${name}`])),
  ];
  const story = h("textarea", { name: "text", rows: 3, maxlength: 8192, required: true });
  return form(
    "Tell it",
    async (values) => {
      const to = values.text("audience");
      const audience = to.startsWith("actor:") ? { audience: "actors", actor_ids: [to.slice("actor:".length)] } : { audience: to };
      await desk.send(desk.fray.narrate({ handle: desk.handle, from_seq: desk.fight.view().seq, text: values.text("text"), ...audience }));
      story.value = "";
    },
    field("Narration", story),
    choice("Told to", "audience", audiences),
  );
}

/** @param {Desk} desk */
function timers(desk) {
  const { fray, handle, fight } = desk;
  const settings = h("div", {});
  let shown = "";
  // A rewind, or another GM, may change them.
  const draw = () => {
    const { options = {} } = fight.view();
    if (shown === JSON.stringify(options)) return;
    shown = JSON.stringify(options);
    const next = form(
      "Set the timers",
      (values) => desk.command({ set_options: readOptions(values) }),
      optionFields(desk.ruleset, options),
    );
    const focused = settings.contains(document.activeElement);
    fill(settings, next);
    if (focused) next.querySelector("button")?.focus();
  };
  fight.onView(draw);
  draw();
  const hurry = async () => {
    const running = (await fray.getCombat({ handle })).countdowns.filter(({ timer, running }) => running && timer !== "idle");
    if (running.length === 0) throw new Error("No timer is running for this turn.");
    await desk.send(fray.timeOut({ handle, timer: running[0].timer, since_seq: running[0].since_seq }));
  };
  return h("div", {}, settings, h("button", { onclick: () => fight.attempt(hurry()) }, "Run the timer out now"));
}
