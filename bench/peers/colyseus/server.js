// Colyseus, sending a state patch after each move in place of one every 50 ms.
const http = require("node:http");
const { Server, Room } = require("@colyseus/core");
const { schema } = require("@colyseus/schema");
const { WebSocketTransport } = require("@colyseus/ws-transport");
const { ready } = require("../probe.js");

const State = schema({ hp0: "uint8", hp1: "uint8", roll: "uint8", moves: "uint32" });

class Duel extends Room {
  onCreate() {
    this.state = Object.assign(new State(), { hp0: 100, hp1: 100, roll: 0, moves: 0 });
    /** @type {number | null} */
    this.patchRate = null;
    const state = this.state;
    this.onMessage("attack", (/** @type {unknown} */ client) => {
      const seat = state.moves % 2;
      if (client !== this.clients[seat]) return;
      const target = seat ? "hp0" : "hp1";
      state.roll = 1 + Math.floor(Math.random() * 20);
      state[target] = state[target] > state.roll ? state[target] - state.roll : 100;
      state.moves++;
      this.broadcastPatch();
    });
  }
}

const listener = http.createServer();
const server = new Server({ greet: false, transport: new WebSocketTransport({ server: listener }) });
server.define("duel", Duel);
server.listen(0, "127.0.0.1").then(() => ready(/** @type {import("node:net").AddressInfo} */ (listener.address())));
