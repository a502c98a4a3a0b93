// Node's floor: the same duel on bare WebSockets and JSON, with no framework.
const { WebSocketServer } = require("ws");
const { ready } = require("../probe.js");

/** @typedef {{ on(event: string, listener: (data: Buffer) => void): void, send(frame: string): void }} Socket */

/** @type {Map<string, { sockets: Socket[], state: { hp: number[], roll: number, moves: number } }>} */
const rooms = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => ready(server.address()));
server.on("connection", (/** @type {Socket} */ socket, /** @type {{ url: string }} */ { url }) => {
  const room = rooms.get(url) ?? { sockets: [], state: { hp: [100, 100], roll: 0, moves: 0 } };
  rooms.set(url, room);
  const { sockets, state } = room;
  const seat = sockets.push(socket) - 1;
  socket.on("error", () => {}); // the load finds out
  socket.on("message", (data) => {
    if (JSON.parse(data.toString()).type !== "attack" || seat !== state.moves % 2) return;
    state.roll = 1 + Math.floor(Math.random() * 20);
    state.hp[1 - seat] = state.hp[1 - seat] > state.roll ? state.hp[1 - seat] - state.roll : 100;
    state.moves++;
    const frame = JSON.stringify(state);
    for (const to of sockets) to.send(frame);
  });
});
