import { FrayError, hasCode, unavailable } from "./error.js";
import { encodeBody, encodeFrame } from "./frame.js";
import { Pulse } from "./pulse.js";
import { subjectKey, subjectOf } from "./subject.js";
import { Backoff, onAbort } from "./wait.js";

/** @import { EventBatch, Presence, ServerFrame, SubscribeInput } from "./messages.js" */
/** @import { Settings } from "./settings.js" */

/**
 * @typedef {object} Hooks
 * @property {() => void} [sent] The frame has left.
 * @property {() => void} [accepted] It was answered with no error, and the next frame has not been read.
 */

/** @typedef {Hooks & { body: string, resolve: (answer: any) => void, reject: (error: unknown) => void }} Exchange */

/**
 * Its methods do not throw.
 * @typedef {object} Receiver
 * @property {(batch: EventBatch, bytes: number) => void} batch
 * @property {(presence: Presence) => void} presence
 */

/** The gateway's limit on unanswered frames, less one for a ping. */
const maxInFlight = 255;

/** One WebSocket, which many calls and subscriptions share. */
export class Socket {
  #webSocket;
  #pulse;
  #open = false;
  #life = new AbortController();
  #lastId = 0;
  /** @type {Set<Exchange>} */
  #unsent = new Set();
  /**
   * One that is abandoned stays until it is answered, since the gateway still counts it.
   * @type {Map<number, Exchange>}
   */
  #unanswered = new Map();
  /** @type {Map<string, Receiver & { end: () => void }>} */
  #receivers = new Map();

  /**
   * @param {URL} url
   * @param {Settings} settings
   */
  constructor(url, { WebSocket, silenceMs }) {
    this.#webSocket = new WebSocket(url.href);
    this.#webSocket.addEventListener("open", () => {
      this.#open = true;
      this.#pulse.heard();
      this.#flush();
    });
    this.#webSocket.addEventListener("message", ({ data }) => this.#receive(data));
    this.#webSocket.addEventListener("error", ({ message }) => this.drop(message || "it failed, or this page's origin is not allowed"));
    // No code is final: if the token has expired or been revoked, the answer to the next dial says so.
    this.#webSocket.addEventListener("close", ({ code, reason }) => this.drop(`closed with ${code} ${reason}`.trim()));
    this.#pulse = new Pulse(silenceMs, {
      needed: () => this.#unsent.size + this.#unanswered.size + this.#receivers.size > 0,
      ping: () => this.#open && this.#send(encodeBody("ping", {})),
      fail: () => this.drop("the gateway fell silent"),
    });
  }

  /** Aborts once the socket has been dropped, with a string that says why. */
  get lost() {
    return this.#life.signal;
  }

  /** @param {string} why */
  drop(why) {
    if (this.lost.aborted) return;
    this.#life.abort(why);
    this.#pulse.stop();
    // A frozen gateway would not finish the closing handshake.
    if (this.#webSocket.terminate) this.#webSocket.terminate();
    else this.#webSocket.close();
    for (const exchange of [...this.#unanswered.values(), ...this.#unsent]) exchange.reject(this.#noAnswer());
    for (const receiver of this.#receivers.values()) receiver.end();
    this.#unanswered.clear();
    this.#unsent.clear();
  }

  /**
   * Sends one frame, and waits for its answer.
   * @param {string} body
   * @param {AbortSignal} [signal]
   * @param {Hooks} [hooks]
   * @returns {Promise<any>}
   */
  async exchange(body, signal, hooks) {
    if (this.lost.aborted || signal?.aborted) throw this.#noAnswer();
    let forget = () => {};
    return new Promise((resolve, reject) => {
      /** @type {Exchange} */
      const exchange = { ...hooks, body, resolve, reject };
      forget = onAbort(signal, () => {
        this.#unsent.delete(exchange);
        exchange.accepted = undefined;
        reject(this.#noAnswer());
      });
      this.#unsent.add(exchange);
      this.#flush();
    }).finally(() => forget());
  }

  /**
   * Holds a subscription until the signal aborts, or throws why it could not. A subject has one at a time.
   * @param {SubscribeInput} request
   * @param {Receiver} receiver
   * @param {AbortSignal} signal
   */
  async stream(request, receiver, signal) {
    const key = subjectKey(request);
    let end = () => {};
    const ended = new Promise((resolve) => (end = () => resolve(undefined)));
    const forget = onAbort(signal, end);
    try {
      await this.exchange(encodeBody("subscribe", request), signal, { accepted: () => this.#receivers.set(key, { ...receiver, end }) });
      await ended;
      if (!signal.aborted) throw this.#noAnswer();
    } finally {
      forget();
      this.#receivers.delete(key);
      // A subscribe that was abandoned may have been accepted all the same.
      if (signal.aborted) await this.#unsubscribe(request);
    }
  }

  /** @param {SubscribeInput} request */
  async #unsubscribe({ handle, session_id }) {
    const pause = new Backoff();
    const body = encodeBody("unsubscribe", { handle, session_id });
    while (hasCode(await this.exchange(body).catch((error) => error), "overloaded")) await pause.wait();
  }

  #flush() {
    for (const exchange of this.#unsent) {
      if (!this.#open || this.#unanswered.size >= maxInFlight) return;
      this.#unsent.delete(exchange);
      this.#unanswered.set(this.#send(exchange.body), exchange);
      exchange.sent?.();
    }
  }

  /** @param {string} body */
  #send(body) {
    this.#lastId = (this.#lastId + 1) % 2 ** 32;
    this.#pulse.sent(body.length);
    this.#webSocket.send(encodeFrame(this.#lastId, body));
    return this.#lastId;
  }

  /** @param {string} data */
  #receive(data) {
    if (this.lost.aborted) return;
    this.#pulse.heard();
    let id, /** @type {Omit<ServerFrame, "id">} */ frame;
    try {
      ({ id, ...frame } = JSON.parse(data));
    } catch {
      return this.drop("a frame was not JSON");
    }
    const { batch, presence, error } = frame;
    if (batch) return this.#receivers.get(subjectKey(subjectOf(batch)))?.batch(batch, data.length);
    if (presence) return this.#receivers.forEach((receiver) => receiver.presence(presence));
    const exchange = this.#unanswered.get(id);
    if (!exchange) return;
    this.#unanswered.delete(id);
    if (error) {
      exchange.reject(new FrayError(error.code, error.message, { field: error.field }));
    } else {
      exchange.accepted?.();
      exchange.resolve(Object.values(frame)[0]);
    }
    this.#flush();
  }

  #noAnswer() {
    const why = this.lost.aborted ? `the socket was lost (${this.lost.reason})` : "the gateway did not answer in time";
    return unavailable(`${why}, so the outcome is unknown`);
  }
}
