// The log: the server's sentence for each event.

import { h } from "../../dom.js";
import { briefly, sentenceOf, voidedIn, worthTelling } from "../history.js";
import { icon } from "../widgets.js";
import { workings } from "./dice.js";

/** @import { Event, View } from "../../client/messages.js" */
/** @import { Store } from "../store.js" */

/** How many lines are on the page, until earlier ones are asked for. */
const page = 300;

/** @param {Store} store */
export function logPane(store) {
  const lines = h("div", { role: "log", "aria-label": "Log" });
  const earlier = h("button", { class: "quiet", onclick: () => ((most += page), (pinned = false), draw()) }, "Show earlier");
  // A player can keep this from the start, and check it against the seed once that is revealed.
  const { seedHash } = store.state;
  const seal = seedHash && h("p", { class: "line" }, "Seed hash ", h("code", {}, seedHash));
  const pane = h("div", { class: "log", tabindex: 0 }, seal, earlier, lines);
  /** @type {Map<number, HTMLElement>} */
  let drawn = new Map();
  let most = page;
  let pinned = true;

  // Lines are kept from one drawing to the next, so that those opened stay open, and only new ones are read aloud.
  function draw() {
    const { view, events, past } = store.state;
    const told = events.filter((event) => worthTelling(event) && (!past || event.seq <= past.seq));
    const voided = voidedIn(events);
    const wanted = new Map(told.slice(-most).map((event) => [event.seq, drawn.get(event.seq) ?? line(view, event)]));
    for (const [seq, element] of drawn) if (!wanted.has(seq)) element.remove();
    let next = lines.firstChild;
    for (const [seq, element] of wanted) {
      if (element === next) next = element.nextSibling;
      else lines.insertBefore(element, next);
      element.classList.toggle("voided", voided(seq));
    }
    drawn = wanted;
    earlier.hidden = told.length <= most;
    settle();
  }

  function settle() {
    if (pinned) pane.scrollTop = pane.scrollHeight;
  }

  pane.addEventListener("scroll", () => pane.clientHeight && (pinned = pane.scrollHeight - pane.scrollTop - pane.clientHeight < 40));
  new ResizeObserver(settle).observe(pane);
  store.watch(["past"], () => (pinned = true));
  store.watch(["heard", "past"], draw);
  return pane;
}

/**
 * @param {View} view
 * @param {Event} event
 */
function line(view, event) {
  const { type, narrated, attack_rolled: attack } = event;
  const sentence = sentenceOf(view, event);
  const kind = `line ${type} ${attack?.critical ? "critical" : ""}`;
  if (narrated) return h("blockquote", { class: kind }, narrated.text, narrated.audience !== "all" && h("small", {}, " (in private)"));
  const parts = workings(event);
  if (parts.length === 0) return h("p", { class: kind }, sentence);
  const details = h(
    "details",
    { class: kind },
    h("summary", {}, h("span", {}, briefly(sentence)), icon("die")),
    h("div", { class: "workings" }, parts),
  );
  details.addEventListener("toggle", () => details.open && details.scrollIntoView({ block: "nearest" }));
  return details;
}
