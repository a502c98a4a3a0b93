// The built-in content, and encounter files, as the server reads them.

import { FrayError } from "../client/index.js";
import { words } from "../form.js";
import { rulesets } from "./vocabulary.js";

/** @import { Client } from "../client/index.js" */
/** @import { ContentEntry, PartyMemberSpecInput, StartCombatRequest } from "../client/messages.js" */

/** In base64, a larger file would not fit in a request. */
const maxFileBytes = 180 << 10;

/**
 * Every entry of some kinds.
 * @param {Client} fray
 * @param {string} ruleset
 * @param {string[]} kinds
 */
export async function listContent(fray, ruleset, kinds) {
  /** @type {ContentEntry[]} */
  const entries = [];
  for (const kind of new Set(kinds)) {
    let page_token = "";
    do {
      const page = await fray.searchContent({ ruleset, kind, page_token });
      entries.push(...page.entries);
      page_token = page.next_page_token;
    } while (page_token);
  }
  return entries;
}

/** @param {ContentEntry} entry */
export const nameOf = ({ id, name }) => (name === id ? words(id) : name);

/**
 * The id of the content with a name.
 * @param {string} name
 */
export const idOf = (name) => name.toLowerCase().replace(/['’]/g, "").replace(/\s+/g, "-");

/** @type {Map<string, unknown>} */
const sizes = new Map();

/**
 * The width of a member's space, in squares.
 * @param {Client} fray
 * @param {string} ruleset
 * @param {PartyMemberSpecInput} member
 */
export async function squaresOf(fray, ruleset, { template: id, size, srd, razor }) {
  const key = `${ruleset}/${id}`;
  if (id && !sizes.has(key)) {
    try {
      sizes.set(key, (await fray.getContent({ ruleset, kind: "monster", id })).definition?.size);
    } catch (error) {
      // It is a ready-made character, or homebrew.
      if (!(error instanceof FrayError && error.code === "unknown_content")) throw error;
      sizes.set(key, undefined);
    }
  }
  return rulesets[ruleset].squares[String(size || srd?.size || razor?.size || sizes.get(key))] ?? 1;
}

/**
 * @param {Client} fray
 * @param {File} file
 * @returns {Promise<StartCombatRequest>}
 */
export async function readEncounter(fray, file) {
  if (file.size > maxFileBytes) throw new Error(`${file.name}: an encounter's file may have at most ${maxFileBytes >> 10} KiB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { start } = await fray.readEncounter({
    name: file.name,
    file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
  });
  return { ...start, ruleset: start?.ruleset || "srd" };
}

/** @param {StartCombatRequest} start */
export const membersOf = ({ party = [], encounter = [] }) => [...party, ...encounter];
