import { h } from "./dom.js";

/**
 * Shows a modal dialog, which is removed once it closes or the address changes.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  const life = new AbortController();
  const close = () => dialog.close();
  const onclose = () => {
    life.abort();
    dialog.remove();
  };
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "modal", "aria-label": title, onclose },
    h("header", {}, h("h2", {}, title), h("button", { class: "quiet", "aria-label": "Close", onclick: close }, "✕")),
    ...content,
  );
  addEventListener("hashchange", close, { signal: life.signal });
  document.body.append(dialog);
  dialog.showModal();
  return { close, signal: life.signal };
}
