const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const game = require("./game.js");

let matches = 0;

/** @type {OpenRoom} */
exports.openRoom = async (port, seats, onSeen) => {
  const matchID = `m${matches++}`;
  /** @type {{ moves: { attack(): void } }[]} */
  const clients = [];
  for (let seat = 0; seat < seats; seat++) {
    const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts: { transports: ["websocket"], forceNew: true } });
    const client = Client({ game, matchID, multiplayer, numPlayers: 2, debug: false, playerID: seat < 2 ? String(seat) : undefined });
    await new Promise((synced) => {
      client.subscribe((/** @type {{ G: { moves: number } } | null} */ state) => state && synced(onSeen(seat, state.G.moves)));
      client.start();
    });
    clients.push(client);
  }
  // A move may not be dispatched from inside the client's own update.
  return (seat) => queueMicrotask(() => clients[seat].moves.attack());
};
