// The entry point under Node, which before version 22 has no WebSocket of its own.

import { WebSocket } from "ws";

import { connect as connectWith } from "./client.js";

export * from "./index.js";

/** @type {typeof connectWith} */
export const connect = (options) => connectWith({ ...options, WebSocket: options?.WebSocket ?? WebSocket });
