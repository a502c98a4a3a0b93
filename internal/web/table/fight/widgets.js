// Small pieces that several parts of the screen share.

import { h, svg } from "../dom.js";
import { colourOf, monogram, nameOf, vigour } from "./creatures.js";
import { emblemOf, skull } from "./emblems.js";
import { title } from "./words.js";

/** @import { CombatantView, View } from "../client/messages.js" */
/** @import { Timer } from "./store.js" */

/** Outlines on a 24-unit square. */
export const icons = {
  sword: "M20 4v4L10 18l-4-4L16 4zM4 12l8 8M8 16l-4 4",
  spark: "M11 3l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 16v5M16.5 18.5h5",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  boot: "M7 3h7v8l6 4v5H5v-6zM5 17h15M11 7h3",
  shield: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6z",
  flask: "M9 3h6M10 3v6l-5 9c-.7 1.5 0 3 2 3h10c2 0 2.7-1.5 2-3l-5-9V3M7 15h10",
  die: "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M21 17l-4-1M3 17l4-1",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
};

/** @param {keyof typeof icons} name */
export const icon = (name) => svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: icons[name] }));

/**
 * @param {View} view
 * @param {CombatantView} creature
 */
export function portrait(view, creature) {
  const d = creature.dead ? skull : emblemOf(creature);
  const face = d ? svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d })) : monogram(nameOf(view, creature.id));
  return h("span", { class: "portrait", "aria-hidden": true, style: { "--side": colourOf(view, creature) } }, face);
}

/** @param {CombatantView} creature */
export function healthText({ dead, departure, hp, hp_max, temp_hp, health }) {
  if (dead || departure) return title(departure || "dead");
  return hp === undefined ? title(health) : `${hp}/${hp_max}${temp_hp ? ` +${temp_hp}` : ""} HP`;
}

/** @param {CombatantView} creature */
export function healthBar(creature) {
  const vague = creature.hp === undefined ? "vague" : "";
  return h("span", { class: `bar ${creature.health} ${vague}`, style: { "--part": vigour(creature) } });
}

/**
 * A creature's conditions, and the effects on it.
 * @param {View} view
 * @param {CombatantView} creature
 * @param {number} [most] how many effects to name
 */
export function statusChips(view, { id, conditions, exhaustion, hidden, form, death_saves: saves }, most = Infinity) {
  const ills = [...conditions, ...(hidden ? ["hidden"] : [])];
  const effects = new Set(view.effects.flatMap((effect) => (effect.target_id === id ? effect.effect_id : [])));
  const names = [...effects]
    .filter((effect) => !ills.includes(effect))
    .map(title)
    .reverse();
  return [
    ...[...new Set(ills)].map((ill) => h("span", { class: "chip ill" }, title(ill), ill === "exhaustion" && ` ${exhaustion}`)),
    exhaustion > 0 && !ills.includes("exhaustion") && h("span", { class: "chip ill" }, `Exhaustion ${exhaustion}`),
    saves && !saves.stable && h("span", { class: "chip error" }, `Saves ${saves.successes} passed, ${saves.failures} failed`),
    form && h("span", { class: "chip effect" }, title(form)),
    ...names.slice(0, most).map((name) => h("span", { class: "chip effect" }, name)),
    names.length > most && h("span", { class: "chip effect", title: names.slice(most).join(", ") }, `+${names.length - most}`),
  ];
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} value
 * @param {(value: string) => void} choose
 */
export function menu(label, options, value, choose) {
  const select = h(
    "select",
    { value, "data-key": label, "aria-label": label, onchange: () => choose(select.value) },
    options.map(([value, text]) => h("option", { value }, text)),
  );
  return h("label", { class: "field" }, label, select);
}

/**
 * @param {string[]} ids
 * @returns {[string, string][]}
 */
export const titled = (ids) => ids.map((id) => [id, title(id)]);

/**
 * A countdown, which ticks for as long as it is on the page.
 * @param {Timer} timer
 * @param {string} label
 * @param {number} [wholeMs] its full length
 */
export function clock(timer, label, wholeMs) {
  const text = h("span");
  const element = h("span", { class: "clock", role: "timer", "aria-label": label }, h("span", { class: "dial" }), text);
  const tick = () => {
    const left = timer.running ? Math.max(0, timer.dueAt - Date.now()) : timer.left_ms;
    text.textContent = duration(Math.ceil(left / 1000));
    element.classList.toggle("urgent", timer.running && left < 10_000);
    element.style.setProperty("--part", String(left / (wholeMs || timer.left_ms || 1)));
    if (timer.running && left > 0) setTimeout(() => element.isConnected && tick(), 250);
  };
  tick();
  return element;
}

/** @param {number} seconds */
function duration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return hours > 0 ? `${hours} h ${minutes} min` : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
