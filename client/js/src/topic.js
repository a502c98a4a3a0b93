import { FrayError, retryable } from "./error.js";
import { positionAfter, sessionOf } from "./subject.js";
import { Backoff } from "./wait.js";

/** @import { Link } from "./link.js" */
/** @import { EventBatch, Presence, ViewerInput } from "./messages.js" */
/** @import { Position, Subject } from "./subject.js" */

/**
 * What a subscription asks for, apart from where it starts.
 * @typedef {Subject & { sentences?: boolean, viewer?: ViewerInput, presence?: boolean }} Interest
 */

// A topic keeps this much for followers that lag, and always its last batch.
const maxRecentBatches = 64;
const maxRecentBytes = 1 << 20;

/** The one subscription that followers with one interest share. It never waits for them: one that it has left behind reads history. */
export class Topic {
  /** How many followers hold it. */
  holders = 0;
  #life = new AbortController();
  #head;
  /**
   * A gapless run that ends at the head.
   * @type {{ after: Position, batch: EventBatch, bytes: number }[]}
   */
  #recent = [];
  #recentBytes = 0;
  /**
   * Why no more batches will come.
   * @type {unknown}
   */
  #failure;
  #announce = () => {};
  #changed = this.#nextChange();
  /** @type {Presence | undefined} */
  #presence;
  /** @type {Set<(presence: Presence) => void>} */
  #greeters = new Set();

  /**
   * @param {Interest} interest
   * @param {Position} at
   * @param {Link} link
   * @param {() => void} left is called once it has unsubscribed
   */
  constructor(interest, at, link, left) {
    this.interest = interest;
    this.link = link;
    this.#head = at;
    /** @type {Promise<void>} */
    this.gone = this.#subscribe().then(left);
  }

  get leaving() {
    return this.#life.signal.aborted;
  }

  leave() {
    this.#life.abort();
  }

  /**
   * What the topic has for a follower: the batch that starts at its position, which is shared; and whether that is the head.
   * @param {Position} at
   */
  outlook(at) {
    const next = this.#recent.find(({ after }) => after === at)?.batch;
    return { next, level: at === this.#head, failure: this.#failure, changed: this.#changed };
  }

  /**
   * Tells who is present, now if that is known, and whenever it is said again.
   * @param {(presence: Presence) => void} greet does not throw
   * @returns {() => void} calls it off
   */
  onPresence(greet) {
    this.#greeters.add(greet);
    if (this.#presence) greet(this.#presence);
    return () => this.#greeters.delete(greet);
  }

  /** Resumes from the head as often as it must, until the topic is left or refused. */
  async #subscribe() {
    const { signal } = this.#life;
    const receiver = { batch: this.#add.bind(this), presence: this.#attend.bind(this) };
    const pause = new Backoff();
    do {
      const from = this.#head;
      const request = { ...this.interest, ...(typeof from === "number" ? { after_seq: from } : { cursor: from }) };
      try {
        await this.link.use(signal, (socket) => socket.stream(request, receiver, signal));
      } catch (error) {
        if (!signal.aborted && !retryable(error)) this.#fail(error);
      }
      if (this.#head !== from) pause.reset();
    } while (await pause.wait(signal));
  }

  /**
   * @param {EventBatch} batch
   * @param {number} bytes
   */
  #add(batch, bytes) {
    if (batch.deleted && this.interest.handle) {
      return this.#fail(new FrayError("unknown_handle", "handle: the combat has been deleted", { field: "handle" }));
    }
    this.#recent.push({ after: this.#head, batch, bytes });
    this.#recentBytes += bytes;
    this.#head = positionAfter(batch);
    while (this.#recent.length > maxRecentBatches || (this.#recent.length > 1 && this.#recentBytes > maxRecentBytes)) {
      this.#recentBytes -= this.#recent.shift()?.bytes ?? 0;
    }
    this.#announce();
  }

  /** @param {Presence} presence */
  #attend(presence) {
    if (presence.session_id !== sessionOf(this.interest)) return;
    this.#presence = presence;
    for (const greet of this.#greeters) greet(presence);
  }

  /**
   * It also leaves, so that later followers start afresh.
   * @param {unknown} error
   */
  #fail(error) {
    this.#failure = error;
    this.leave();
    this.#announce();
  }

  /** @returns {Promise<void>} */
  #nextChange() {
    return new Promise((resolve) => {
      this.#announce = () => {
        this.#changed = this.#nextChange();
        resolve();
      };
    });
  }
}
