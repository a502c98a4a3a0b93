const { Client } = require("colyseus.js");

/** @type {OpenRoom} */
exports.openRoom = async (port, seats, onSeen) => {
  /** @type {{ roomId: string, send(type: string): void }[]} */
  const rooms = [];
  for (let seat = 0; seat < seats; seat++) {
    const client = new Client(`ws://127.0.0.1:${port}`);
    const room = await (seat === 0 ? client.create("duel") : client.joinById(rooms[0].roomId));
    await new Promise((synced) => room.onStateChange((/** @type {{ moves: number }} */ state) => synced(onSeen(seat, state.moves))));
    rooms.push(room);
  }
  return (seat) => rooms[seat].send("attack");
};
