// The ways to a new fight: an example, a file, or the builder.

import { openDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { fileButton, problemLine, reporting, words } from "../form.js";
import { builderAddress } from "../shell/route.js";
import { metadataText, titleOf } from "../shell/session.js";
import { readEncounter } from "./content.js";
import { difficulty } from "./difficulty.js";
import { sketch } from "./sketch.js";
import { startForm } from "./start.js";
import { rulesets } from "./vocabulary.js";

/** @import { PartyMemberSpecInput, StartCombatRequest } from "../client/messages.js" */
/** @import { Session } from "../shell/session.js" */

/** @type {StartCombatRequest[] | undefined} */
let examples;

/** @param {Session} session */
export function encounterShelf(session) {
  const problem = problemLine();
  const cards = h("ul", { class: "encounters", "aria-label": "Examples" });
  /** @param {File} file */
  const open = (file) =>
    reporting(problem, async () => {
      const start = await readEncounter(session.fray, file);
      await review(session, { ...start, metadata: { title: words(file.name.replace(/\.\w+$/, "")), ...start.metadata } });
    });
  void reporting(problem, async () => {
    examples ??= await loadExamples(session.fray);
    fill(cards, await Promise.all(examples.map((start) => card(session, start, problem))));
  });
  return h(
    "section",
    { "aria-label": "Start a fight" },
    h(
      "div",
      { class: "heading" },
      h("div", {}, h("h2", {}, "Start a fight"), h("p", { class: "muted" }, "Pick one, and you get a link for each player.")),
      h("div", { class: "row" }, h("a", { class: "button", href: builderAddress }, "Build an encounter"), fileButton("Open a file…", open)),
    ),
    problem,
    cards,
  );
}

/** @param {import("../client/index.js").Client} fray */
async function loadExamples(fray) {
  /** @type {string[]} */
  const names = await (await fetchExample("index.json")).json();
  return Promise.all(names.map(async (name) => readEncounter(fray, new File([await (await fetchExample(name)).blob()], name))));
}

/** @param {string} name */
async function fetchExample(name) {
  const response = await fetch(`examples/${name}`);
  if (!response.ok) throw new Error(`The example ${name} could not be loaded: HTTP ${response.status}`);
  return response;
}

/**
 * @param {Session} session
 * @param {StartCombatRequest} start
 * @param {HTMLElement} problem
 */
async function card(session, start, problem) {
  const tags = [start.ruleset === "srd" ? "5E" : "Razor", start.grid_scene ? "Grid" : "Zones", `${start.party?.length} characters`];
  return h(
    "li",
    {},
    h(
      "button",
      { onclick: () => reporting(problem, () => review(session, start)) },
      await sketch(session.fray, start),
      h("strong", {}, titleOf(start)),
      h("span", { class: "muted" }, metadataText(start, "summary")),
      h(
        "span",
        { class: "row" },
        tags.map((tag) => h("span", { class: "chip" }, tag)),
      ),
    ),
  );
}

/**
 * @param {Session} session
 * @param {StartCombatRequest} start
 */
async function review(session, start) {
  const [picture, rating] = await Promise.all([sketch(session.fray, start), difficulty(session.fray, start)]);
  // A double click asks twice.
  if (document.querySelector("dialog[open]")) return;
  const form = startForm(session, start);
  form.querySelector("button")?.setAttribute("autofocus", "");
  const facts = { Rules: rulesets[start.ruleset ?? "srd"].name, Party: roll(start.party), Foes: roll(start.encounter) };
  const list = Object.entries(facts).map(([term, fact]) => [h("dt", {}, term), h("dd", {}, fact)]);
  openDialog(titleOf(start), h("div", { class: "review" }, h("div", {}, picture, h("dl", {}, list)), h("div", {}, rating, form)));
}

/**
 * Names some members, counting those that are alike.
 * @param {PartyMemberSpecInput[]} [members]
 */
function roll(members = []) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { name, template, id = "" } of members) {
    const called = name?.replace(/ \d+$/, "") || words(template || id);
    counts.set(called, (counts.get(called) ?? 0) + 1);
  }
  return Array.from(counts, ([name, count]) => (count > 1 ? `${name} × ${count}` : name)).join(", ");
}
