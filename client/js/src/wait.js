// Waits that a signal cuts short, and that leave no timer or listener behind.

const firstPauseMs = 20;
const longestPauseMs = 1000;

/** A timer that is set for longer fires at once, so none is. */
const longestTimerMs = 2 ** 31 - 1;

/**
 * Runs an action when a signal aborts, or now if it has.
 * @param {AbortSignal | undefined} signal
 * @param {() => void} action
 * @returns {() => void} calls it off
 */
export function onAbort(signal, action) {
  if (signal?.aborted) action();
  else signal?.addEventListener("abort", action, { once: true });
  return () => signal?.removeEventListener("abort", action);
}

/**
 * Settles as a promise does, or rejects with the signal's reason if that comes first.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export function until(promise, signal) {
  return new Promise((resolve, reject) => {
    const forget = onAbort(signal, () => reject(signal.reason));
    promise.finally(forget).then(resolve, reject);
  });
}

/**
 * Runs work with a signal that aborts with another, or when time is up.
 * @template T
 * @param {number} ms
 * @param {AbortSignal | undefined} signal
 * @param {(signal: AbortSignal) => Promise<T>} work
 */
export async function within(ms, signal, work) {
  const bound = new AbortController();
  const forget = onAbort(signal, () => bound.abort(signal?.reason));
  const timer = ms <= longestTimerMs ? setTimeout(() => bound.abort(new Error(`no answer in ${ms} ms`)), ms) : undefined;
  try {
    return await work(bound.signal);
  } finally {
    clearTimeout(timer);
    forget();
  }
}

/**
 * @param {number} ms
 * @param {AbortSignal} [signal]
 * @returns {Promise<boolean>} whether the signal outlasted the pause
 */
export async function sleep(ms, signal) {
  await within(ms, signal, (over) => new Promise((resolve) => onAbort(over, () => resolve(undefined))));
  return !signal?.aborted;
}

/** A pause that doubles. It is jittered, so that clients that failed together do not return together. */
export class Backoff {
  #ceilingMs = 0;

  /** @param {AbortSignal} [signal] */
  wait(signal) {
    this.#ceilingMs = Math.min(Math.max(2 * this.#ceilingMs, firstPauseMs), longestPauseMs);
    return sleep((this.#ceilingMs * (1 + Math.random())) / 2, signal);
  }

  reset() {
    this.#ceilingMs = 0;
  }
}
