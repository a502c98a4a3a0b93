// All that the screen knows. Each part draws itself from this, and none talks to another.

/** @import { Event, LegalActionsResponse, PreviewResponse, View } from "../client/messages.js" */
/** @import { Aim, Draft } from "./act/draft.js" */

/**
 * @typedef {object} State
 * @property {View} view The combat as it is now.
 * @property {Event[]} events Its history so far. The list grows in place; `heard` tells of that.
 * @property {number} heard How many events there are.
 * @property {Event[]} fresh The events that have just happened, to animate.
 * @property {Timer[]} timers
 * @property {string} seedHash
 * @property {View} [past] The moment of an ended fight that is being looked at.
 * @property {string} selected The creature whose card is shown.
 * @property {string} [commanded] The creature that the user chose to command out of its turn.
 * @property {LegalActionsResponse} [legal] What the commanded creature can do.
 * @property {Draft} [draft] The action being put together.
 * @property {Draft} [glance] The action that the pointer or focus is on.
 * @property {Aim} [aim] The creature or place that the pointer or focus is on.
 * @property {Forecast} [forecast] What would come of the action at the aim.
 * @property {{ label: string, resolve: (zoneId?: string) => void }} [picking] A place that the GM's tools are waiting for.
 * @property {boolean} busy Whether a command is on its way.
 * @property {{ text: string }} [refusal]
 */

/** @typedef {import("../client/messages.js").Countdown & { dueAt: number }} Timer `dueAt` is by this machine's clock. */
/** @typedef {{ preview?: PreviewResponse, refusal?: string }} Forecast */

export class Store {
  /** @type {{ keys: (keyof State)[], listener: () => void }[]} */
  #watchers = [];
  /** @type {Set<string>} */
  #changed = new Set();

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** The view to draw. */
  get shown() {
    return this.state.past ?? this.state.view;
  }

  /**
   * Listeners hear once of all the changes that are made together.
   * @param {Partial<State>} changes
   */
  set(changes) {
    if (this.#changed.size === 0) queueMicrotask(() => this.#tell());
    for (const [key, value] of Object.entries(changes)) {
      if (this.state[/** @type {keyof State} */ (key)] !== value) this.#changed.add(key);
    }
    Object.assign(this.state, changes);
  }

  /**
   * Calls a listener now, and after each change to one of some keys.
   * @param {(keyof State)[]} keys
   * @param {() => void} listener
   */
  watch(keys, listener) {
    this.#watchers.push({ keys, listener });
    listener();
  }

  #tell() {
    const changed = this.#changed;
    this.#changed = new Set();
    for (const { keys, listener } of this.#watchers) if (keys.some((key) => changed.has(key))) listener();
  }
}
