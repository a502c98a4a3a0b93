import { hasCode, retryable } from "./error.js";
import { trackPresence } from "./presence.js";
import { positionAfter, sessionOf } from "./subject.js";
import { onAbort, until } from "./wait.js";

/** @import { Calls } from "./calls.js" */
/** @import { EventBatch, Presence, ViewerInput } from "./messages.js" */
/** @import { Position, Subject } from "./subject.js" */
/** @import { Topic } from "./topic.js" */
/** @import { Topics } from "./topics.js" */

/**
 * @typedef {object} FollowOptions
 * @property {boolean} [sentences] Gives each event its `sentence`.
 * @property {ViewerInput} [viewer] Shows only what this viewer may know. A player or spectator may not set it.
 * @property {(presence: Presence) => void} [presence] Is told who is connected to the session, and of each change. If it throws, so does the loop.
 * @property {AbortSignal} [signal] Ends the loop, which throws its reason.
 */

/**
 * Repeats a read through any outage, whatever the client's patience.
 * @template T
 * @param {AbortSignal | undefined} signal
 * @param {() => Promise<T>} read
 */
export async function persist(signal, read) {
  for (;;) {
    try {
      return await read();
    } catch (error) {
      if (signal?.aborted || !retryable(error)) throw error;
    }
  }
}

/** One loop over a subject. All that it holds is its position. */
export class Follower {
  #calls;
  #subject;
  #at;
  #lens;
  #presence;
  #life;
  /** Whether the combat has been seen to exist. */
  #found;

  /**
   * @param {Calls} calls
   * @param {Subject} subject
   * @param {Position} at
   * @param {FollowOptions & { found?: boolean }} options
   * @param {AbortController} life
   */
  constructor(calls, subject, at, { sentences, viewer, presence, found }, life) {
    this.#calls = calls;
    this.#subject = subject;
    this.#at = at;
    this.#lens = { sentences: sentences || undefined, viewer: structuredClone(viewer) };
    this.#presence = presence;
    this.#life = life;
    this.#found = found;
  }

  /**
   * @param {Topics} topics
   * @returns {AsyncGenerator<EventBatch, void, void>}
   */
  async *run(topics) {
    const { signal } = this.#life;
    try {
      yield* this.#catchUp();
      const topic = await topics.acquire({ ...this.#subject, ...this.#lens, presence: this.#presence && true }, this.#at, signal);
      // The signal aborts when the loop ends, and also frees the topic of a loop that nobody resumes.
      onAbort(signal, () => topics.release(topic));
      onAbort(signal, this.#greet(topic));
      yield* this.#keepUp(topic);
    } catch (error) {
      signal.throwIfAborted();
      if (!this.#found || !hasCode(error, "unknown_handle")) throw error;
      // A subscription said that the combat was deleted, or it went while the follower was away.
      const seq = Number(this.#at);
      yield this.#batch({ from_seq: seq + 1, through_seq: seq, deleted: true });
    }
  }

  /** @param {Topic} topic */
  #greet(topic) {
    const tell = this.#presence;
    if (!tell || this.#life.signal.aborted) return () => {};
    return topic.onPresence(
      trackPresence(async (presence) => {
        try {
          await tell(presence);
        } catch (error) {
          this.#life.abort(error);
        }
      }),
    );
  }

  /**
   * Takes batches from the topic when it has the next one, and otherwise from history.
   * @param {Topic} topic
   */
  async *#keepUp(topic) {
    const { signal } = this.#life;
    for (;;) {
      signal.throwIfAborted();
      const { next, level, failure, changed } = topic.outlook(this.#at);
      if (next) {
        this.#at = positionAfter(next);
        yield structuredClone(next);
        continue;
      }
      if (failure) throw failure;
      // Whatever this read is too early to find will change the topic.
      if (!level) yield* this.#catchUp();
      await until(changed, signal);
    }
  }

  /** Reads history, at the caller's pace, to its end. */
  async *#catchUp() {
    const { signal } = this.#life;
    for (;;) {
      const { batches, end, more } = await persist(signal, () => this.#read());
      this.#found = true;
      for (const batch of batches) {
        signal.throwIfAborted();
        yield batch;
      }
      this.#at = end;
      if (!more) return;
    }
  }

  /** @returns {Promise<{ batches: EventBatch[], end: Position, more: boolean }>} */
  async #read() {
    const [at, { signal }] = [this.#at, this.#life];
    const request = { ...this.#subject, ...this.#lens };
    if (typeof at === "string") {
      const { batches, cursor, more } = await this.#calls.listSessionEvents({ ...request, cursor: at }, { signal });
      return { batches, end: cursor, more };
    }
    const { more, ...page } = await this.#calls.listEvents({ ...request, after_seq: at }, { signal });
    return page.through_seq > at ? { batches: [this.#batch(page)], end: page.through_seq, more } : { batches: [], end: at, more: false };
  }

  /**
   * @param {Partial<EventBatch> & { from_seq: number, through_seq: number }} fields
   * @returns {EventBatch}
   */
  #batch(fields) {
    const { handle = "" } = this.#subject;
    const empty = { events: [], cursor: "", countdowns: [], deleted: false, names: {}, seed_hash: "" };
    return { handle, session_id: sessionOf(this.#subject), ...empty, ...fields };
  }
}
