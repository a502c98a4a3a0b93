import { Calls } from "./calls.js";
import { FrayError, invalid } from "./error.js";
import { Follower } from "./follow.js";
import { Link } from "./link.js";
import { prepare, resend } from "./resend.js";
import { refuseUnknown, settle } from "./settings.js";
import { Topics } from "./topics.js";
import { onAbort, within } from "./wait.js";
import { watch } from "./watch.js";

/** @import { FollowOptions } from "./follow.js" */
/** @import { EventBatch } from "./messages.js" */
/** @import { CallOptions, Effect } from "./resend.js" */
/** @import { ConnectOptions, Settings } from "./settings.js" */
/** @import { Position, Subject } from "./subject.js" */
/** @import { Update } from "./watch.js" */

/**
 * Opens a socket to the first gateway that answers. It keeps trying until patience ends, but fails at once if the token is refused.
 * @param {ConnectOptions} options
 * @returns {Promise<Client>}
 */
export async function connect(options) {
  const settings = settle(options ?? {});
  const link = new Link(settings);
  try {
    await within(settings.patienceMs, options.signal, (patient) => link.use(patient, async () => {}));
  } catch (error) {
    link.close();
    options.signal?.throwIfAborted();
    throw error;
  }
  return new Client(settings, link);
}

/** A connection to Fray, which `connect` makes. It must be closed. */
export class Client extends Calls {
  #patienceMs;
  #link;
  #topics;
  /**
   * The calls and loops in progress.
   * @type {Set<AbortController>}
   */
  #running = new Set();
  /** @type {FrayError | undefined} */
  #closed;

  /**
   * @param {Settings} settings
   * @param {Link} link
   */
  constructor(settings, link) {
    super((name, effect, request, options) => this.#call(name, effect, request, options));
    this.#patienceMs = settings.patienceMs;
    this.#link = link;
    this.#topics = new Topics(settings, link);
  }

  /**
   * Yields a combat's events after `afterSeq`, once each and in order: first its history, and then what happens.
   * It waits out any outage, goes on past the end of the fight, and ends after a batch that is marked `deleted`.
   * @param {string} handle
   * @param {FollowOptions & { afterSeq?: number }} [options]
   * @returns {AsyncGenerator<EventBatch, void, void>}
   */
  async *follow(handle, options = {}) {
    checkFollowOptions(options, "afterSeq");
    const { afterSeq = 0 } = options;
    if (!Number.isInteger(afterSeq) || afterSeq < 0) throw invalid("afterSeq", "must be a whole number, 0 or more");
    yield* this.#follow({ handle }, afterSeq, options);
  }

  /**
   * Is `follow` for all the combats of a session, in the order committed. The cursor is an earlier
   * batch's, "" for the session's beginning, or "latest" for its end at the time that the loop starts.
   * @param {string} sessionId
   * @param {FollowOptions & { cursor?: string }} [options]
   * @returns {AsyncGenerator<EventBatch, void, void>}
   */
  async *followSession(sessionId, options = {}) {
    checkFollowOptions(options, "cursor");
    const { cursor = "" } = options;
    if (typeof cursor !== "string") throw invalid("cursor", "must be a string");
    yield* this.#follow({ session_id: sessionId }, cursor, options);
  }

  /**
   * Yields a combat's view: as it is now, and after each batch. It lasts as `follow` does.
   * @param {string} handle
   * @param {FollowOptions} [options]
   * @returns {AsyncGenerator<Update, void, void>}
   */
  async *watch(handle, options = {}) {
    checkFollowOptions(options);
    yield* watch(this, handle, options, (afterSeq, found) => this.#follow({ handle }, afterSeq, { ...options, found }));
  }

  /** Ends every call and loop with an error. It is safe to repeat. */
  close() {
    this.#closed ??= new FrayError("closed", "the client is closed");
    for (const life of this.#running) life.abort(this.#closed);
    this.#topics.close();
  }

  /**
   * @param {string} name
   * @param {Effect} effect
   * @param {object} request
   * @param {CallOptions} [options]
   */
  async #call(name, effect, request, options) {
    refuseUnknown(options, ["signal"]);
    const prepared = prepare(name, effect, request);
    const life = this.#begin(options?.signal);
    try {
      return await resend(this.#link, prepared, this.#patienceMs, life.signal);
    } finally {
      life.abort(finished);
    }
  }

  /**
   * @param {Subject} subject
   * @param {Position} at
   * @param {FollowOptions & { found?: boolean }} options
   */
  async *#follow(subject, at, options) {
    const life = this.#begin(options.signal);
    try {
      yield* new Follower(this, subject, at, options, life).run(this.#topics);
    } finally {
      life.abort(finished);
    }
  }

  /**
   * Returns the controller of a call or loop. It aborts with the caller's signal or when the client is closed, and must be aborted at the end.
   * @param {AbortSignal} [signal]
   */
  #begin(signal) {
    if (this.#closed) throw this.#closed;
    signal?.throwIfAborted();
    const life = new AbortController();
    const forget = onAbort(signal, () => life.abort(signal?.reason));
    this.#running.add(life);
    onAbort(life.signal, () => {
      forget();
      this.#running.delete(life);
    });
    return life;
  }
}

/** As a reason to abort, it spares making an exception for each call. */
const finished = "finished";

/**
 * @param {FollowOptions} options
 * @param {string[]} more
 */
function checkFollowOptions(options, ...more) {
  refuseUnknown(options, [...more, "sentences", "viewer", "presence", "signal"]);
  if (options.presence !== undefined && typeof options.presence !== "function") {
    throw invalid("presence", "must be a function, which is told who is connected");
  }
}
