// The tabs beside the map. On a narrow screen they are under it, and the actions are one of them.

import { h } from "../../dom.js";

/** @import { Play } from "../act/play.js" */

/** As in css/narrow.css. */
const narrow = matchMedia("(max-width: 860px)");

/**
 * @param {Play} play
 * @param {HTMLElement} actions
 * @param {Record<string, HTMLElement>} panes
 */
export function tabs({ store, signal }, actions, panes) {
  const all = Object.entries({ Actions: actions, ...panes }).map(([name, pane]) => ({
    name,
    tab: h("button", { role: "tab", onclick: () => show(name) }, name),
    panel: pane === actions ? pane : h("div", { class: "pane", role: "tabpanel", "aria-label": name }, pane),
  }));
  let current = "";

  /** @param {string} chosen */
  function show(chosen) {
    current = chosen;
    for (const { name, tab, panel } of all) {
      const apart = panel === actions && !narrow.matches;
      tab.hidden = apart;
      tab.tabIndex = name === chosen ? 0 : -1;
      tab.setAttribute("aria-selected", String(name === chosen));
      panel.hidden = name !== chosen && !apart;
    }
  }

  /** @param {KeyboardEvent} event */
  function onkeydown({ key }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by) return;
    const offered = all.filter(({ tab }) => !tab.hidden);
    const next = offered[(offered.findIndex(({ name }) => name === current) + by + offered.length) % offered.length];
    show(next.name);
    next.tab.focus();
  }

  const reset = () => show(narrow.matches ? "Actions" : "Log");
  reset();
  narrow.addEventListener("change", reset, { signal });
  // The GM's tools act on the selection too, so they stay.
  store.watch(["selected"], () => store.state.selected && current !== "GM" && show("Creature"));
  store.watch(["draft", "commanded"], () => (store.state.draft || store.state.commanded) && narrow.matches && show("Actions"));

  const list = h(
    "div",
    { class: "tabs", role: "tablist", "aria-label": "Panels", onkeydown },
    all.map(({ tab }) => tab),
  );
  return [actions, list, ...all.slice(1).map(({ panel }) => panel)];
}
