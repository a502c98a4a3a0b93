const { once } = require("node:events");
const { WebSocket } = require("ws");

let rooms = 0;

/** @type {OpenRoom} */
exports.openRoom = async (port, seats, onSeen) => {
  const url = `ws://127.0.0.1:${port}/${rooms++}`;
  /** @type {{ send(frame: string): void }[]} */
  const sockets = [];
  for (let seat = 0; seat < seats; seat++) {
    const socket = new WebSocket(url);
    socket.on("message", (/** @type {Buffer} */ data) => onSeen(seat, JSON.parse(data.toString()).moves));
    await once(socket, "open");
    sockets.push(socket);
  }
  return (seat) => sockets[seat].send('{"type":"attack"}');
};
