// Ways to break, and to look at, what passes between a client and a real gateway.

import { once } from "node:events";
import { connect, createServer } from "node:net";

import { WebSocket } from "ws";

/** A TCP relay to a gateway, for the length of a test. */
export async function startRelay(t, address) {
  const [host, port] = address.split(":");
  const sockets = new Set();
  const relay = {
    /** "pass"; "cut", once, in place of the gateway's next bytes; "mute" the gateway; or "refuse" connections. */
    mode: "pass",
    /** The mode after a "cut". */
    afterCut: "pass",
    connections: 0,
    cut: () => sockets.forEach((socket) => socket.destroy()),
  };
  const server = createServer((near) => {
    relay.connections++;
    if (relay.mode === "refuse") return near.destroy();
    const far = connect({ host, port, noDelay: true });
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => (sockets.delete(socket), near.destroy(), far.destroy()));
    }
    near.setNoDelay().pipe(far);
    far.on("data", (data) => {
      if (relay.mode === "pass") near.write(data);
      if (relay.mode !== "cut") return;
      relay.mode = relay.afterCut;
      relay.cut();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => (relay.cut(), server.close()));
  return Object.assign(relay, { address: `127.0.0.1:${server.address().port}` });
}

/** A real WebSocket class that keeps what was sent and received. */
export function recorder() {
  const record = { sockets: [], sent: [], received: [], bodies: (name) => record.sent.flatMap((frame) => frame[name] ?? []) };
  record.answers = (name) => record.received.flatMap((frame) => frame[name] ?? []);
  record.open = () => record.sockets.filter(({ readyState }) => readyState === WebSocket.OPEN).length;
  record.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      record.sockets.push(this);
      this.on("message", (data) => record.received.push(JSON.parse(data)));
    }

    send(data) {
      record.sent.push(JSON.parse(data));
      super.send(data);
    }
  };
  return record;
}
