// TypeScript reads no JSDoc under node_modules, so `npm pack` writes it out under types/.
export * from "./types/index.js";
export type * from "./types/messages.js";
