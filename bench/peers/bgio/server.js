// boardgame.io, with its matches in memory.
const { Server } = require("boardgame.io/server");
const { ready } = require("../probe.js");
const game = require("./game.js");

// It hands `port` straight to listen(), so an object of options keeps it on loopback.
Server({ games: [game], origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then((/** @type {{ appServer: { address(): import("node:net").AddressInfo } }} */ { appServer }) => ready(appServer.address()));
