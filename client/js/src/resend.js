import { FrayError, hasCode, invalid, messageOf, retryable } from "./error.js";
import { encodeBody } from "./frame.js";
import { Backoff, within } from "./wait.js";

/** @import { Link } from "./link.js" */

/**
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal] Ends the wait. A command that has left may still be applied, and then fails as "unavailable".
 */

/**
 * What a call does to what is stored. A "command" is applied once for its request_id, and
 * a "record" is a command if it names a session. A "write" has no id, and is safe to repeat.
 * @typedef {"read" | "write" | "record" | "command"} Effect
 */

/** @typedef {{ body: string, changes: boolean }} Prepared */

/**
 * @param {string} name
 * @param {Effect} effect
 * @param {{ request_id?: string, session_id?: string, sessionId?: string }} request
 * @returns {Prepared}
 */
export function prepare(name, effect, request) {
  if (request === null || typeof request !== "object" || Array.isArray(request)) throw invalid("request", "must be an object");
  // Fray takes camelCase too, and a roll recorded with no id would be recorded at each resend.
  const commands = effect === "command" || (effect === "record" && Boolean(request.session_id || request.sessionId));
  const own = commands && !request.request_id ? { ...request, request_id: mintRequestId() } : request;
  return { body: encodeBody(name, own), changes: commands || effect === "write" };
}

/** A page that is not served over HTTPS has no crypto.randomUUID. */
function mintRequestId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Sends a request until it is answered or refused, or patience ends.
 * @param {Link} link
 * @param {Prepared} request
 * @param {number} patienceMs
 * @param {AbortSignal} signal
 */
export function resend(link, { body, changes }, patienceMs, signal) {
  return within(patienceMs, signal, async (patient) => {
    const pause = new Backoff();
    // Whether a copy may have been applied, or may yet be.
    let inDoubt = false;
    for (;;) {
      let sent = false;
      try {
        return await link.use(patient, (socket) => socket.exchange(body, patient, { sent: () => (sent = true) }));
      } catch (error) {
        inDoubt ||= changes && sent && hasCode(error, "unavailable");
        if (!retryable(error)) throw verdict(error, inDoubt);
        if (!(await pause.wait(patient))) throw verdict(signal.aborted ? signal.reason : error, inDoubt);
      }
    }
  });
}

/**
 * The error that a caller gets. Refusals are not remembered, so one says nothing
 * of an earlier copy, which a stalled gateway can still deliver.
 * @param {unknown} cause
 * @param {boolean} inDoubt
 */
function verdict(cause, inDoubt) {
  if (!inDoubt || hasCode(cause, "unavailable")) return cause;
  return new FrayError("unavailable", `the outcome of a copy that was sent is unknown, and then: ${messageOf(cause)}`, { cause });
}
