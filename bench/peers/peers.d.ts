// The peers' packages are left untyped, so that this folder can be checked without installing them.
declare module "@colyseus/core";
declare module "@colyseus/schema";
declare module "@colyseus/ws-transport";
declare module "boardgame.io/client";
declare module "boardgame.io/multiplayer";
declare module "boardgame.io/server";
declare module "colyseus.js";
declare module "ws";

/** Tells that a seat has seen the state after so many moves. */
type OnSeen = (seat: number, moves: number) => void;

/** Seats two fighters and then spectators in a new room, and returns a way to have a fighter attack. */
type OpenRoom = (port: number, seats: number, onSeen: OnSeen) => Promise<(seat: number) => void>;

/** What a server tells of itself. CPU is in microseconds, and the resident size in bytes. */
type Usage = { port: number; cpu: number; resident: number };
