import { FrayError, away, messageOf, unavailable } from "./error.js";
import { encodeBody } from "./frame.js";
import { Socket } from "./socket.js";
import { onAbort, sleep, until, within } from "./wait.js";

/** @import { Authenticated } from "./messages.js" */
/** @import { Settings } from "./settings.js" */

const maxTokenBytes = 8 << 10;
const tokenTimeoutMs = 10_000;
/** A token is replaced once this much of the time that it had left has gone. */
const refreshShare = 2 / 3;
const soonestRefreshMs = 250;
/** Stands for the time left when this machine's clock says that a token has expired, and the gateway does not. */
const assumedLifeMs = 45_000;

/**
 * Makes one attempt on one gateway.
 * @param {URL} gateway
 * @param {Settings} settings
 * @param {AbortSignal} signal drops the socket, whenever it aborts
 */
export async function dial(gateway, settings, signal) {
  const token = await fetchToken(settings, signal);
  signal.throwIfAborted();
  let socket;
  try {
    socket = new Socket(gateway, settings);
  } catch (cause) {
    // A page served over HTTPS may not open ws://, for one.
    throw new FrayError("invalid_field", `gateways: ${gateway.host} cannot be dialled: ${messageOf(cause)}`, { field: "gateways", cause });
  }
  onAbort(
    socket.lost,
    onAbort(signal, () => socket.drop("the client was closed")),
  );
  try {
    const lifeMs = await within(2 * settings.silenceMs, undefined, (prompt) => authenticate(socket, token, prompt));
    if (typeof settings.token === "function") void keepFresh(socket, settings, lifeMs);
    return socket;
  } catch (error) {
    const why = socket.lost.reason ?? messageOf(error);
    socket.drop("it was not accepted");
    if (!away(error)) throw error;
    throw unavailable(`no gateway answers at ${gateway.host}: ${why}`);
  }
}

/**
 * @param {Settings} settings
 * @param {AbortSignal} signal
 */
async function fetchToken({ token: source }, signal) {
  let token;
  try {
    token = await within(tokenTimeoutMs, signal, (signal) =>
      until(Promise.resolve(typeof source === "function" ? source({ signal }) : source), signal),
    );
  } catch (cause) {
    throw new FrayError("unavailable", `the token source failed: ${messageOf(cause)}`, { cause });
  }
  // The gateway would close the socket on a longer one, which would pass for an outage.
  if (typeof token !== "string" || token.length > maxTokenBytes) {
    throw new FrayError("unauthenticated", `token: must be a string of at most ${maxTokenBytes} bytes`, { field: "token" });
  }
  return token.trim();
}

/**
 * @param {Socket} socket
 * @param {string} token
 * @param {AbortSignal} [signal]
 * @returns {Promise<number>} the milliseconds that the token has left
 */
async function authenticate(socket, token, signal) {
  /** @type {Authenticated} */
  const { expires_at = "" } = await socket.exchange(encodeBody("authenticate", { token }), signal);
  const lifeMs = Date.parse(expires_at) - Date.now();
  return lifeMs > 0 ? lifeMs : assumedLifeMs;
}

/**
 * Replaces a socket's token before it expires, for as long as the socket lasts.
 * @param {Socket} socket
 * @param {Settings} settings
 * @param {number} lifeMs
 */
async function keepFresh(socket, settings, lifeMs) {
  while (await sleep(Math.max(lifeMs * refreshShare, soonestRefreshMs), socket.lost)) {
    try {
      lifeMs = await authenticate(socket, await fetchToken(settings, socket.lost));
    } catch {
      // If no try succeeds, the gateway closes the socket, and the next dial tells callers why.
      lifeMs = lifeMs > soonestRefreshMs ? lifeMs * (1 - refreshShare) : assumedLifeMs;
    }
  }
}
