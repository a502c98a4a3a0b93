// What the parts of the GM's panel share.

import { fill, h } from "../dom.js";
import { refresh, suggest } from "../form.js";
import { listContent, nameOf } from "./content.js";
import { rulesets } from "./vocabulary.js";

/** @import { GmCommandInput } from "../client/messages.js" */
/** @import { Props } from "../dom.js" */
/** @import { Fight } from "../fight/screen.js" */
/** @import { Options } from "../form.js" */
/** @import { Session } from "../shell/session.js" */

/** How many sentences of what came of a command are shown. The log has the rest. */
const maxSentences = 4;
const receiptMs = 10_000;

export class Desk {
  /** @type {HTMLElement} */
  root = h("div", { class: "gm", onclick: () => fill(this.receipt) });
  /** What came of the last command, since the log may be on another tab. */
  receipt = h("div", { class: "gm-receipt", role: "status", "aria-label": "Result" });
  /** @type {Map<string, [string, string][]>} */
  #content = new Map();
  #fading = 0;

  /**
   * @param {Session} session
   * @param {Fight} fight
   */
  constructor(session, fight) {
    this.session = session;
    this.fight = fight;
    this.fray = fight.fray;
    this.handle = fight.handle;
    this.ruleset = fight.view().ruleset;
    this.words = rulesets[this.ruleset];
  }

  /** @param {GmCommandInput[]} commands */
  command(...commands) {
    return this.send(this.fray.submitGmCommands({ handle: this.handle, commands }));
  }

  /**
   * Waits for a command, and tells what came of it.
   * @param {Promise<{ from_seq: number, through_seq: number }>} call
   */
  async send(call) {
    fill(this.receipt);
    const { from_seq, through_seq } = await call;
    // The command stands whether or not its sentences can be had.
    const page = await this.fray.listEvents({ handle: this.handle, after_seq: from_seq - 1, sentences: true }).catch(() => undefined);
    const told = (page?.events ?? []).flatMap(
      ({ seq, type, sentence }) => (seq <= through_seq && type !== "budget_changed" && sentence) || [],
    );
    fill(
      this.receipt,
      (told.length ? told.slice(0, maxSentences) : ["Done."]).map((sentence) => h("p", {}, sentence)),
    );
    clearTimeout(this.#fading);
    this.#fading = setTimeout(() => fill(this.receipt), receiptMs);
  }

  /**
   * The creatures, in the order of their turns.
   * @returns {[string, string][]}
   */
  creatures() {
    const { combatants, order } = this.fight.view();
    return combatants
      .toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
      .map(({ id, dead, departure }) => [id, this.nameOf(id) + (dead ? " (dead)" : departure && ` (${departure})`)]);
  }

  /**
   * @param {string} none what choosing no creature is called
   * @returns {() => Options}
   */
  creaturesOr(none) {
    return () => [["", none], ...this.creatures()];
  }

  /** @param {string} id */
  nameOf(id) {
    const { combatants } = this.fight.view();
    const name = combatants.find((creature) => creature.id === id)?.name ?? id;
    return combatants.some((other) => other.name === name && other.id !== id) ? `${name} (${id})` : name;
  }

  /**
   * The content of some kinds: nothing at first, and then all of it once it has come.
   * @param {string[]} kinds
   */
  content(...kinds) {
    const key = String(kinds);
    const load = async () => {
      this.#content.set(key, []);
      const entries = await listContent(this.fray, this.ruleset, kinds);
      this.#content.set(key, [...new Map(entries.map((entry) => [entry.id, nameOf(entry)]))]);
      refresh(this.root);
    };
    if (!this.#content.has(key)) void this.fight.attempt(load()).then((loaded) => loaded || this.#content.delete(key));
    return () => this.#content.get(key) ?? [];
  }

  /**
   * A field for a cell or a zone, which can be typed or picked on the map.
   * @param {string} label
   * @param {Props} [props]
   * @param {() => void} [picked]
   */
  placeField(label, props, picked) {
    /** @returns {Options} */
    const zones = () => this.fight.view().scene_zones?.zones.map(({ id, name }) => [id, name || id]) ?? [];
    const field = suggest(label, "place", zones, { placeholder: this.fight.view().grid_scene ? "column,row" : "zone", ...props });
    const pick = async () => {
      const [place, input] = [await this.fight.pickPlace(label), field.querySelector("input")];
      if (place === undefined || !input) return;
      input.value = place;
      input.focus();
      picked?.();
    };
    return h("div", { class: "link" }, field, h("button", { type: "button", onclick: pick }, "Pick on the map"));
  }
}
