import { FrayError, invalid } from "./error.js";

/**
 * Gives a token that is good now. All of its tokens must name the same caller, or a resent command could be applied twice.
 * @typedef {(options: { signal: AbortSignal }) => string | Promise<string>} TokenSource
 */

/**
 * The part of a WebSocket that the client uses.
 * @typedef {object} WebSocketLike
 * @property {(data: string) => void} send
 * @property {() => void} close
 * @property {() => void} [terminate]
 * @property {(type: any, listener: (event: any) => void) => void} addEventListener
 */

/**
 * @typedef {object} ConnectOptions
 * @property {string | string[]} gateways Such as "https://fray.example.com" or "127.0.0.1:8080", tried in order.
 * @property {string | TokenSource} token A source is asked at each dial, and again before its token expires.
 * @property {number} [patienceMs] How long a call keeps resending, and `connect` keeps dialling; 30,000 by default.
 * @property {number} [silenceMs] How long a gateway may say nothing, pings included, before it is left; 5,000 by default.
 * @property {(status: "connected" | "reconnecting") => void} [onStatus] Is told when a socket opens, and when a lost one is dialled again.
 * @property {AbortSignal} [signal] Ends `connect` alone, and not the client.
 * @property {new (url: string) => WebSocketLike} [WebSocket] Opens sockets, for a proxy or TLS settings.
 */

/** @typedef {Required<Omit<ConnectOptions, "gateways" | "signal">> & { gateways: URL[] }} Settings */

const socketPath = "/v1/ws";

/**
 * @param {ConnectOptions} options
 * @returns {Settings}
 */
export function settle(options) {
  refuseUnknown(options, ["gateways", "token", "patienceMs", "silenceMs", "onStatus", "signal", "WebSocket"]);
  const { token, patienceMs = 30_000, silenceMs = 5000, onStatus = () => {}, WebSocket = globalThis.WebSocket } = options;
  const gateways = [options.gateways ?? []].flat().map(socketUrl);
  if (gateways.length === 0) throw invalid("gateways", "give at least one");
  if (!token || !["string", "function"].includes(typeof token)) throw invalid("token", "give one, or a function that returns one");
  if (typeof patienceMs !== "number" || !(patienceMs > 0)) throw invalid("patienceMs", "must be a number above 0");
  if (!Number.isFinite(silenceMs) || silenceMs < 100 || silenceMs > 600_000) throw invalid("silenceMs", "must be from 100 to 600,000");
  if (typeof onStatus !== "function") throw invalid("onStatus", "must be a function");
  if (typeof WebSocket !== "function") throw invalid("WebSocket", "this runtime has none; give a class such as that of the package ws");
  return { gateways, token, patienceMs, silenceMs, onStatus, WebSocket };
}

/**
 * A misspelt option would otherwise do nothing.
 * @param {object | undefined} options
 * @param {string[]} known
 */
export function refuseUnknown(options, known) {
  if (options !== undefined && (options === null || typeof options !== "object")) throw invalid("options", "must be an object");
  const field = Object.keys(options ?? {}).find((name) => !known.includes(name));
  if (field) throw new FrayError("unknown_field", `${field}: no such option; there are ${known.join(", ")}`, { field });
}

/**
 * @param {string} gateway
 * @param {number} index
 */
function socketUrl(gateway, index) {
  const refusal = invalid(`gateways[${index}]`, "is not an address such as http://127.0.0.1:8080");
  let url;
  try {
    url = new URL((gateway.includes("://") ? gateway : `ws://${gateway}`).replace(/^http/i, "ws"));
  } catch {
    throw refusal;
  }
  if (!["ws:", "wss:"].includes(url.protocol) || url.hash || gateway.startsWith("/")) throw refusal;
  const path = url.pathname.replace(/\/$/, "");
  url.pathname = path.endsWith(socketPath) ? path : path + socketPath;
  return url;
}
