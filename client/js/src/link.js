import { dial } from "./dial.js";
import { away, retryable, unavailable } from "./error.js";
import { Backoff, until } from "./wait.js";

/** @import { Settings } from "./settings.js" */
/** @import { Socket } from "./socket.js" */

/** How long a socket must last for its gateway to count as having worked. */
const steadyMs = 1000;

/** A way through the gateways. It has one socket at a time, and dials the next gateway when that has failed and somebody needs one. */
export class Link {
  #settings;
  #life = new AbortController();
  #pause = new Backoff();
  #dials = 0;
  /** @type {Promise<Socket> | undefined} */
  #dialling;
  /** @type {Socket | undefined} */
  #socket;
  #openedAt = 0;

  /** @param {Settings} settings */
  constructor(settings) {
    this.#settings = settings;
  }

  /**
   * Does one thing with a socket. It waits for one until the signal aborts or a gateway refuses the token.
   * @template T
   * @param {AbortSignal} signal
   * @param {(socket: Socket) => Promise<T>} work
   */
  async use(signal, work) {
    const socket = await this.#connected(signal);
    try {
      return await work(socket);
    } catch (error) {
      // Another gateway may reach the nodes.
      const leave = away(error) && !signal.aborted && this.#settings.gateways.length > 1 && socket === this.#socket && this.#steady();
      if (leave) socket.drop("the gateway reached no node");
      throw error;
    }
  }

  close() {
    this.#life.abort();
  }

  /** @param {AbortSignal} signal */
  async #connected(signal) {
    /** @type {unknown} */
    let failure = unavailable("no gateway has answered");
    while (!signal.aborted && !this.#life.signal.aborted) {
      if (this.#socket && !this.#socket.lost.aborted) return this.#socket;
      try {
        return await until((this.#dialling ??= this.#dialNext().finally(() => (this.#dialling = undefined))), signal);
      } catch (error) {
        if (signal.aborted || this.#life.signal.aborted) break;
        if (!retryable(error)) throw error;
        failure = error;
      }
    }
    throw failure;
  }

  async #dialNext() {
    const { gateways } = this.#settings;
    if (this.#socket && this.#steady()) this.#pause.reset();
    if (this.#socket) this.#tell("reconnecting");
    this.#socket = undefined;
    if (this.#dials > 0) await this.#pause.wait(this.#life.signal);
    this.#life.signal.throwIfAborted();
    const socket = await dial(gateways[this.#dials++ % gateways.length], this.#settings, this.#life.signal);
    this.#openedAt = performance.now();
    this.#tell("connected");
    return (this.#socket = socket);
  }

  /** @param {"connected" | "reconnecting"} status */
  #tell(status) {
    // A listener that throws must not fail the dial.
    queueMicrotask(() => this.#settings.onStatus(status));
  }

  #steady() {
    return performance.now() - this.#openedAt >= steadyMs;
  }
}
