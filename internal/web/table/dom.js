// Builds elements. A string is always a text node, so a user's text cannot become markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child Lists are flattened; false, null, undefined and "" are left out. */

/**
 * Attributes, except that `onclick` and the like are listeners, and `style` is an object of CSS properties.
 * False, null and undefined leave an attribute out, but an `aria-` one spells out true and false.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void) | Record<string, string | number>>} Props
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props = {}, ...children) {
  const element = dress(document.createElement(tag), props, children);
  // These two have no attribute for their value.
  if ((element instanceof HTMLSelectElement || element instanceof HTMLTextAreaElement) && props.value != null) {
    element.value = String(props.value);
  }
  return element;
}

/**
 * Is `h` for SVG.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, props = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * Replaces an element's children. If the focus was on one with a `data-key`, it goes to the new one with that key.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  parent.replaceChildren(...nodes(children));
  const heir = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement || heir instanceof SVGElement) heir.focus({ preventScroll: true });
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props} props
 * @param {Child[]} children
 */
function dress(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value == null) continue;
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    // The Content-Security-Policy forbids a style attribute.
    else if (typeof value === "object") for (const [key, part] of Object.entries(value)) element.style.setProperty(key, String(part));
    else if (typeof value !== "boolean" || name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value) element.setAttribute(name, "");
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  return children.flat(3).flatMap((child) => (child instanceof Node ? child : child || child === 0 ? String(child) : []));
}
