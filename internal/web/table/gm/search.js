// Searches the content for creatures to add.

import { fill, h } from "../dom.js";
import { Values, choice, problemLine, reporting, text, words } from "../form.js";
import { nameOf } from "./content.js";
import { challengeRatings, creatureTypes, rulesets } from "./vocabulary.js";

/** @import { ContentEntry } from "../client/messages.js" */
/** @import { Side } from "./draft.js" */

/**
 * @param {import("../client/index.js").Client} fray
 * @param {string} ruleset
 * @param {Side} side
 * @param {(entry: ContentEntry) => void} add
 */
export function creatureSearch(fray, ruleset, side, add) {
  const kind = side === "party" ? rulesets[ruleset].heroes : "monster";
  const problem = problemLine();
  const results = h("ul", { class: "finds", onkeydown: rove });
  const footer = h("div", { class: "row muted" });
  /** @type {ContentEntry[]} */
  let found = [];
  let latest = 0;

  const search = (page_token = "") =>
    reporting(problem, async () => {
      const [mine, values] = [++latest, new Values(filters)];
      const [query, min_cr, max_cr, creature_type] = ["query", "min_cr", "max_cr", "creature_type"].map((name) => values.text(name));
      const page = await fray.searchContent({ ruleset, kind, query, min_cr, max_cr, creature_type, page_token });
      if (mine !== latest) return;
      found = page_token ? [...found, ...page.entries] : page.entries;
      fill(results, kind === "character" ? byClass(found, add) : found.map((entry) => creatureLine(entry, add)));
      results.querySelectorAll("button").forEach((button, i) => (button.tabIndex = i === 0 ? 0 : -1));
      if (!page_token) results.scrollTop = 0;
      fill(
        footer,
        h("span", { role: "status" }, page.total ? `${found.length} of ${page.total}` : "Nothing matches."),
        page.next_page_token &&
          h("button", { class: "quiet", "data-key": "more", onclick: () => search(page.next_page_token) }, "Show more"),
      );
    });

  /** @type {(ids: string[]) => import("../form.js").Options} */
  const orAny = (ids) => [["", "Any"], ...ids];
  const filters = h(
    "form",
    { class: "gm-filters", role: "search", oninput: () => search(), onsubmit: (event) => event.preventDefault() },
    text(side === "party" ? "Search for a character" : "Search for a foe", "query", { type: "search", maxlength: 40 }),
    ruleset === "srd" &&
      kind === "monster" && [
        choice("Type", "creature_type", orAny(creatureTypes)),
        choice("CR from", "min_cr", orAny(challengeRatings)),
        choice("CR to", "max_cr", orAny(challengeRatings)),
      ],
  );
  void search();
  return h("div", { class: "search" }, filters, problem, results, footer);
}

/**
 * The list is one stop for the Tab key, and the arrows move within it.
 * @param {KeyboardEvent & { target: HTMLButtonElement }} event
 */
function rove(event) {
  const { key, target } = event;
  const line = target.parentElement;
  /** @type {(other?: Element | null) => HTMLButtonElement[]} */
  const buttonsOf = (other) => [...(other?.querySelectorAll("button") ?? [])];
  const column = buttonsOf(line).indexOf(target);
  const next = {
    ArrowLeft: buttonsOf(line)[column - 1],
    ArrowRight: buttonsOf(line)[column + 1],
    ArrowUp: buttonsOf(line?.previousElementSibling)[column],
    ArrowDown: buttonsOf(line?.nextElementSibling)[column],
  }[key];
  if (!next) return;
  event.preventDefault();
  [target.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
}

/**
 * @param {ContentEntry} entry
 * @param {(entry: ContentEntry) => void} add
 */
function creatureLine(entry, add) {
  return h(
    "li",
    {},
    h("span", {}, nameOf(entry), " ", entry.cr && h("small", { class: "muted" }, `CR ${entry.cr} ${entry.creature_type}`)),
    entry.unenforced.length > 0 && h("span", { class: "chip muted", title: `Left to the GM: ${entry.unenforced.join("; ")}` }, "partial"),
    h("button", { "aria-label": `Add ${nameOf(entry)}`, onclick: () => add(entry) }, "Add"),
  );
}

/**
 * A line for each class, with a button for each level that it comes in.
 * @param {ContentEntry[]} entries
 * @param {(entry: ContentEntry) => void} add
 */
function byClass(entries, add) {
  const builds = entries.map((entry) => ({ entry, name: words(entry.id.replace(/-\d+$/, "")), level: Number(entry.id.split("-").at(-1)) }));
  return Array.from(new Set(builds.map(({ name }) => name)), (name) =>
    h(
      "li",
      {},
      h("span", {}, name),
      builds
        .filter((build) => build.name === name)
        .sort((a, b) => a.level - b.level)
        .map(({ entry, level }) =>
          h("button", { "aria-label": `Add ${name}, level ${level}`, onclick: () => add(entry) }, `Level ${level}`),
        ),
    ),
  );
}
