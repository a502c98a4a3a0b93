// The page on which the GM builds an encounter from the content.

import { fill, h } from "../dom.js";
import { Values, choice, problemLine, reporting, text, words } from "../form.js";
import { difficulty } from "./difficulty.js";
import { Draft } from "./draft.js";
import { mapOptions } from "./maps.js";
import { creatureSearch } from "./search.js";
import { sketch } from "./sketch.js";
import { startForm, withOptions } from "./start.js";
import { rulesets } from "./vocabulary.js";

/** @import { Session } from "../shell/session.js" */
/** @import { Group, Side } from "./draft.js" */

/** Each ruleset's draft outlasts the page, so that a fight can be adjusted and played again. */
const drafts = Object.fromEntries(Object.keys(rulesets).map((ruleset) => [ruleset, new Draft(ruleset)]));
let draft = drafts.srd;

/**
 * @param {HTMLElement} root
 * @param {Session} session
 */
export function showBuilder(root, session) {
  const body = h("div", { class: "builder" });
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => fill(body, workbench(session, (draft = drafts[target.value])));
  const rules = choice(
    "Rules",
    "ruleset",
    Object.entries(rulesets).map(([id, { name }]) => [id, name]),
    { value: draft.ruleset, onchange },
  );
  fill(body, workbench(session, draft));
  fill(root, h("div", { class: "sheet" }, h("div", { class: "heading" }, h("h1", {}, "Build an encounter"), rules), body));
}

/**
 * @param {Session} session
 * @param {Draft} draft
 */
function workbench(session, draft) {
  const { fray } = session;
  const problem = problemLine();
  const preview = h("div", { class: "forecast" });
  let latest = 0;
  const redraw = () =>
    reporting(problem, async () => {
      const mine = ++latest;
      const start = await draft.encounter(fray);
      const parts = await Promise.all([sketch(fray, start), difficulty(fray, start)]);
      if (mine === latest) fill(preview, parts);
    });
  void redraw();

  const finished = () => {
    if (!draft.groups.some(({ side }) => side === "party")) throw new Error("Add at least one character to the party.");
    if (!draft.groups.some(({ side }) => side === "encounter")) throw new Error("Add at least one foe.");
    return draft.encounter(fray);
  };
  const form = startForm(session, { ruleset: draft.ruleset, open_stats: true, party: [{ orders: { prompts: true } }] }, finished);
  const save = () =>
    reporting(problem, async () => download({ session_id: session.me.session, ...withOptions(await finished(), new Values(form)) }));
  /** @param {{ target: HTMLSelectElement }} event */
  const setMap = ({ target }) => {
    draft.map = target.value;
    void redraw();
  };
  return [
    roster(session, draft, "party", redraw),
    roster(session, draft, "encounter", redraw),
    h(
      "section",
      { class: "panel", "aria-label": "The fight" },
      h("h2", {}, "The fight"),
      h(
        "div",
        { class: "form" },
        text("Title", "title", { value: draft.title, maxlength: 80, oninput: (event) => (draft.title = event.target.value.trim()) }),
        choice("Map", "map", mapOptions, { value: draft.map, onchange: setMap }),
      ),
      preview,
      problem,
      form,
      h("button", { class: "quiet", onclick: save }, "Save as a file"),
    ),
  ];
}

/**
 * One side's creatures, and the search for more.
 * @param {Session} session
 * @param {Draft} draft
 * @param {Side} side
 * @param {() => void} changed
 */
function roster(session, draft, side, changed) {
  const title = side === "party" ? "Party" : "Foes";
  const problem = problemLine();
  const list = h("ul", { class: "gm-chosen", "data-side": side, "aria-label": `${title} so far`, tabindex: -1 });
  /** @param {() => void} change */
  const edit = (change) =>
    reporting(problem, () => {
      const focused = list.contains(document.activeElement);
      change();
      draw();
      if (focused && !list.contains(document.activeElement)) list.focus();
      changed();
    });
  /** @type {(group: Group, i: number) => HTMLElement} */
  const line = (group, i) => {
    const kind = words(group.template);
    /** @type {(label: string, sign: string, by: number) => HTMLElement} */
    const step = (label, sign, by) =>
      h(
        "button",
        { "aria-label": label, "data-key": `${i}${sign}`, onclick: () => edit(() => draft.recount(group, group.count + by)) },
        sign,
      );
    return h(
      "li",
      {},
      h("input", {
        "aria-label": `Name of ${kind}`,
        value: group.name,
        maxlength: 40,
        oninput: (event) => (group.name = event.target.value),
      }),
      side === "party"
        ? [h("small", { class: "muted" }, kind), step(`Remove ${kind}`, "✕", -1)]
        : [step(`One fewer ${kind}`, "−", -1), h("output", {}, group.count), step(`One more ${kind}`, "+", 1)],
    );
  };
  const draw = () => {
    const groups = draft.groups.filter((group) => group.side === side);
    fill(list, groups.length ? groups.map(line) : h("li", { class: "muted" }, "Nobody yet"));
  };
  draw();
  const search = creatureSearch(session.fray, draft.ruleset, side, (entry) => edit(() => draft.add(side, entry)));
  // What is added goes below the search, so that the next button stays under the pointer.
  return h("section", { class: "panel", "aria-label": title }, h("h2", {}, title), search, problem, list);
}

/** @param {import("../client/messages.js").StartCombatRequest} encounter */
function download(encounter) {
  const href = `data:application/json,${encodeURIComponent(JSON.stringify(encounter, null, 2))}`;
  h("a", { href, download: "encounter.json" }).click();
}
