import { FrayError, invalid, messageOf } from "./error.js";

const maxRequestBytes = 256 << 10;
/** The most that a frame adds to its body. */
const envelopeBytes = '{"id":4294967295,}'.length;

/**
 * Writes the body of a frame, once, so that it cannot change between sends. It refuses one so large
 * that the gateway might close the socket, on everyone and at every resend.
 * @param {string} name
 * @param {object} request
 */
export function encodeBody(name, request) {
  let body;
  try {
    body = `"${name}":${JSON.stringify(request, exactly)}`;
  } catch (cause) {
    throw cause instanceof FrayError ? cause : new FrayError("malformed", `the request is not JSON: ${messageOf(cause)}`, { cause });
  }
  if (new TextEncoder().encode(body).length + envelopeBytes > maxRequestBytes) {
    throw new FrayError("too_large", `the request is over the limit of ${maxRequestBytes} bytes`);
  }
  return body;
}

/**
 * JSON.stringify throws at a bigint, and writes NaN as null, which would pass for a field left out.
 * @param {string} key
 * @param {unknown} value
 */
function exactly(key, value) {
  if (typeof value === "number" && !Number.isFinite(value)) throw invalid(key, `${value} is not a number that JSON has`);
  return typeof value === "bigint" ? String(value) : value;
}

/**
 * @param {number} id
 * @param {string} body
 */
export const encodeFrame = (id, body) => `{"id":${id},${body}}`;
