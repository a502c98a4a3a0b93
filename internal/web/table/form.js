// Forms and their fields.

import { fill, h } from "./dom.js";

/** @import { Child, Props } from "./dom.js" */

/** @typedef {(string | [value: string, label: string])[]} Options A bare string is an id, and is shown as words. */

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} id */
export const words = (id) => id.charAt(0).toUpperCase() + id.slice(1).replace(/[-_]/g, " ");

/** What a form holds. */
export class Values {
  #data;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#data = new FormData(form);
  }

  /** @param {string} name */
  text(name) {
    return String(this.#data.get(name) ?? "").trim();
  }

  /** @param {string} name */
  number(name) {
    return this.text(name) === "" ? undefined : Number(this.text(name));
  }

  /** @param {string} name */
  ticked(name) {
    return this.#data.has(name);
  }
}

/**
 * A form that is sent once at a time, and shows whatever its sending throws.
 * @param {string} verb what its button says
 * @param {(values: Values, form: HTMLFormElement) => unknown} send
 * @param {Child[]} fields
 */
export function form(verb, send, ...fields) {
  const problem = problemLine();
  const button = h("button", { class: "primary" }, verb);
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    // Unlike `disabled`, this leaves the focus where it is.
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    await reporting(problem, () => send(new Values(element), element));
    button.ariaDisabled = null;
  };
  /** @type {HTMLFormElement} */
  const element = h("form", { class: "form", autocomplete: "off", onsubmit }, ...fields, problem, button);
  return element;
}

/** Where `reporting` says what went wrong. It takes no room until then. */
export const problemLine = () => h("p", { class: "problem error", role: "alert" });

/**
 * @param {HTMLElement} line
 * @param {() => unknown} work
 */
export async function reporting(line, work) {
  fill(line);
  try {
    await work();
  } catch (error) {
    // A form sends one GM command, whose place in the request says nothing.
    fill(line, messageOf(error).replace(/^commands\[0\]\.\w+(\.|: )/, ""));
    line.scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {string} label
 * @param {Child[]} control
 */
export const field = (label, ...control) => h("label", { class: "field" }, h("span", {}, label), ...control);

/**
 * @param {string} label
 * @param {string} name
 * @param {Props} [props]
 */
export const text = (label, name, props) => field(label, h("input", { name, autocapitalize: "off", spellcheck: "false", ...props }));

/**
 * @param {string} label
 * @param {string} name
 * @param {Props} [props]
 */
export const number = (label, name, props) => field(label, h("input", { name, type: "number", min: 0, max: 100_000, ...props }));

/**
 * @param {string} label
 * @param {string} name
 */
export const tick = (label, name, checked = false) => h("label", { class: "tick" }, h("input", { name, type: "checkbox", checked }), label);

/**
 * What brings each control's options up to date.
 * @type {WeakMap<Element, () => void>}
 */
const refreshers = new WeakMap();

/**
 * Brings options that were given as functions up to date. What has been typed or chosen stays.
 * @param {Element} root
 */
export function refresh(root) {
  for (const control of root.querySelectorAll("select, datalist")) refreshers.get(control)?.();
}

/**
 * @param {string} label
 * @param {string} name
 * @param {Options | (() => Options)} options
 * @param {Props} [props]
 */
export function choice(label, name, options, props = {}) {
  return field(label, offer(h("select", { name, ...props }), options, props.value));
}

let lists = 0;

/**
 * A text field with suggestions.
 * @param {string} label
 * @param {string} name
 * @param {Options | (() => Options)} options
 * @param {Props} [props]
 */
export function suggest(label, name, options, props) {
  const id = `suggestions-${++lists}`;
  const element = text(label, name, { list: id, ...props });
  element.append(offer(h("datalist", { id }), options));
  return element;
}

/**
 * @param {HTMLSelectElement | HTMLDataListElement} control
 * @param {Options | (() => Options)} options
 * @param {unknown} [first] the value that is chosen to begin with
 */
function offer(control, options, first) {
  let shown = "";
  const update = () => {
    const now = typeof options === "function" ? options() : options;
    // Redrawing would close a list that is open.
    if (shown === JSON.stringify(now)) return;
    const chosen = shown && control instanceof HTMLSelectElement ? control.value : first;
    shown = JSON.stringify(now);
    const pairs = now.map((option) => (typeof option === "string" ? [option, words(option)] : option));
    fill(
      control,
      pairs.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
    );
  };
  refreshers.set(control, update);
  update();
  return control;
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {(file: File) => unknown} take
 */
export function fileButton(label, take) {
  const onchange = async () => {
    if (input.files?.[0]) await take(input.files[0]);
    // The same file may be chosen again, once it is mended.
    input.value = "";
  };
  const input = h("input", { type: "file", accept: ".json,.yaml,.yml", hidden: true, onchange });
  return h("span", {}, input, h("button", { type: "button", onclick: () => input.click() }, label));
}
