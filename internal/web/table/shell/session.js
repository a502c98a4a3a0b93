// What every page knows of the session: its fights, who is present, and whether the gateway is.

/** @import { Client } from "../client/index.js" */
/** @import { CombatSummary, EventBatch, Presence, View } from "../client/messages.js" */
/** @import { Me } from "../fight/screen.js" */

/** @typedef {Omit<CombatSummary, "seq" | "updated_at">} Listing */

/** ListCombats has 50 to a page. */
const maxPages = 40;

export class Session {
  /** @type {Map<string, Listing>} */
  fights = new Map();
  /** Whether the session has more fights than were listed. */
  cutShort = false;
  /** @type {Pick<Presence, "present" | "spectators">} */
  presence = { present: [], spectators: 0 };
  connected = true;
  #changes = new EventTarget();

  /**
   * @param {Client} fray
   * @param {Me} me
   * @param {AbortSignal} signal aborts once the token is no longer in use
   */
  constructor(fray, me, signal) {
    this.fray = fray;
    this.me = me;
    this.signal = signal;
    /** Whether the bearer may run fights. */
    this.runs = me.role === "gm" || me.role === "host";
  }

  /** Lists the fights, and returns a cursor from before that, so that following misses nothing. */
  async load() {
    const session_id = this.me.session;
    const { cursor } = await this.fray.listSessionEvents({ session_id, cursor: "latest" });
    let [page_token, pages] = ["", 0];
    do {
      const page = await this.fray.listCombats({ session_id, page_token });
      for (const fight of page.combats) this.fights.set(fight.handle, fight);
      page_token = page.next_page_token;
    } while (page_token && ++pages < maxPages);
    this.cutShort = Boolean(page_token);
    return cursor;
  }

  /**
   * Keeps all of it current, until the signal aborts or the token is refused.
   * @param {string} cursor
   * @param {(handle: string) => unknown} onNewFight
   */
  async follow(cursor, onNewFight) {
    /** @param {Presence} now */
    const presence = (now) => {
      this.presence = now;
      this.#changed();
    };
    for await (const batch of this.fray.followSession(this.me.session, { cursor, presence, signal: this.signal })) {
      if (this.#apply(batch)) this.#changed();
      if (batch.events.some((event) => event.type === "combat_started")) onNewFight(batch.handle);
    }
  }

  /** @param {"connected" | "reconnecting"} status */
  setStatus(status) {
    this.connected = status === "connected";
    this.#changed();
  }

  /**
   * Calls a listener now, and after each change.
   * @param {() => void} listener
   * @param {AbortSignal} signal
   */
  observe(listener, signal) {
    this.#changes.addEventListener("change", listener, { signal });
    listener();
  }

  newestFirst() {
    return [...this.fights.values()].sort((a, b) => Date.parse(b.started_at ?? "") - Date.parse(a.started_at ?? ""));
  }

  /** The players who are present, and have a name that a creature can be handed to. */
  players() {
    return this.presence.present.filter(({ role, subject }) => role === "player" && subject);
  }

  #changed() {
    this.#changes.dispatchEvent(new Event("change"));
  }

  /**
   * Reports whether a batch changed the list.
   * @param {EventBatch} batch
   */
  #apply({ handle, events, deleted, committed_at }) {
    if (deleted) return this.fights.delete(handle);
    const before = this.fights.get(handle);
    let fight = before;
    for (const event of events) {
      if (event.combat_started?.view) fight = { handle, started_at: committed_at, ...glance(event.combat_started.view) };
      else if (!fight) continue;
      else if (event.rewound?.view) fight = { ...fight, ...glance(event.rewound.view) };
      else if (event.round_started) fight = { ...fight, round: event.round_started.round };
      else if (event.paused || event.resumed) fight = { ...fight, paused: Boolean(event.paused) };
      else if (event.combat_ended) fight = { ...fight, ended: true, ended_reason: event.combat_ended.outcome?.ended_reason ?? "" };
    }
    if (fight) this.fights.set(handle, fight);
    return fight !== before;
  }
}

/** @param {View} view */
function glance({ ruleset, round, paused, ended, outcome, metadata }) {
  return { ruleset, round, paused, ended, ended_reason: outcome?.ended_reason ?? "", metadata };
}

/**
 * Metadata is anyone's to fill, so a field of it may be of any type.
 * @param {{ metadata?: Record<string, unknown> } | undefined} fight
 * @param {string} field
 */
export function metadataText(fight, field) {
  const text = fight?.metadata?.[field];
  return typeof text === "string" ? text : "";
}

/** @param {{ metadata?: Record<string, unknown> } | undefined} fight */
export const titleOf = (fight) => metadataText(fight, "title") || "A fight";
