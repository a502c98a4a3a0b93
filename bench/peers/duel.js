// Usage: node duel.js bgio|colyseus|ws ROOMS WARMUP_MS DURATION_MS
//
// Starts a peer's server on loopback, plays the duel on it with the peer's own client, and prints one line of JSON.
const { fork } = require("node:child_process");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");

const FIGHTERS = 2;
const SEATS = 4;
const OPENED_AT_ONCE = 20;
const PATIENCE_MS = 120_000;

process.env.NODE_ENV = "production";

/** A fight with one move in flight. The next is made once both fighters have seen the last. */
class Room {
  moves = 0;
  sentAt = 0;
  /** How many moves each seat has seen. */
  seen = Array.from({ length: SEATS }, () => 0);
  /** @type {(seat: number) => void} */
  attack = () => {};

  /** @param {(tookMs: number) => boolean} landed Says whether to make another move. */
  constructor(landed) {
    this.landed = landed;
  }

  move() {
    this.sentAt = performance.now();
    this.attack(this.moves++ % FIGHTERS);
  }

  /** @type {OnSeen} */
  onSeen = (seat, moves) => {
    // A client may tell of one state more than once.
    if (moves === this.seen[seat]) return;
    if (moves !== this.seen[seat] + 1) throw new Error(`seat ${seat} saw move ${moves} after ${this.seen[seat]}`);
    this.seen[seat] = moves;
    const bothHaveSeen = seat < FIGHTERS && this.seen[0] === this.moves && this.seen[1] === this.moves;
    if (bothHaveSeen && this.landed(performance.now() - this.sentAt)) this.move();
  };

  get level() {
    return this.seen.every((moves) => moves === this.moves);
  }
}

/**
 * @param {string} peer
 * @param {number} roomCount
 * @param {number} warmupMs
 * @param {number} durationMs
 */
async function duel(peer, roomCount, warmupMs, durationMs) {
  /** @type {{ openRoom: OpenRoom }} */
  const { openRoom } = require(`./${peer}/client.js`);
  const server = fork(path.join(__dirname, peer, "server.js"), {
    execArgv: ["--expose-gc"],
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  server.on("exit", () => fail("the server exited"));
  process.on("exit", () => server.kill("SIGKILL"));
  /** @type {() => Promise<Usage>} */
  const answer = () =>
    new Promise((resolve) => {
      // Colyseus sends messages of its own, for a process manager.
      server.removeAllListeners("message").on("message", (/** @type {Usage} */ usage) => usage.resident && resolve(usage));
    });
  /** @param {"collect" | "read"} what */
  const ask = (what) => (server.send(what), answer());

  const { port } = await answer();
  const empty = await ask("collect");

  /** @type {number[]} */
  const waits = [];
  let playing = true;
  let measuring = false;
  const rooms = Array.from({ length: roomCount }, () => new Room((tookMs) => (measuring && waits.push(tookMs), playing)));
  for (let i = 0; i < roomCount; i += OPENED_AT_ONCE) {
    await Promise.all(rooms.slice(i, i + OPENED_AT_ONCE).map(async (room) => (room.attack = await openRoom(port, SEATS, room.onSeen))));
  }
  const idle = await ask("collect");

  for (const room of rooms) room.move();
  await sleep(warmupMs);
  const before = await ask("read");
  const began = performance.now();
  measuring = true;
  await sleep(durationMs);
  const after = await ask("read");
  measuring = playing = false;
  const seconds = (performance.now() - began) / 1000;
  if (waits.length === 0) fail("no moves were completed");
  while (!rooms.every((room) => room.level)) await sleep(50);

  const sorted = Float64Array.from(waits).sort();
  const quantile = (/** @type {number} */ share) => sorted[Math.ceil(share * sorted.length) - 1];
  return {
    moves: { count: waits.length, per_second: waits.length / seconds, p50_ms: quantile(0.5), p99_ms: quantile(0.99), max_ms: quantile(1) },
    cpu_us: (after.cpu - before.cpu) / waits.length,
    kib_per_socket: (idle.resident - empty.resident) / 1024 / (roomCount * SEATS),
  };
}

/** @param {unknown} why */
function fail(why) {
  console.error(why);
  process.exit(1);
}

const [peer, ...numbers] = process.argv.slice(2);
const [roomCount, warmupMs, durationMs] = numbers.map(Number);
if (!["bgio", "colyseus", "ws"].includes(peer) || !(roomCount > 0 && warmupMs >= 0 && durationMs > 0)) {
  fail("usage: node duel.js bgio|colyseus|ws ROOMS WARMUP_MS DURATION_MS");
}
setTimeout(() => fail("gave up waiting for every seat to see every move"), warmupMs + durationMs + PATIENCE_MS);
duel(peer, roomCount, warmupMs, durationMs).then(
  (result) => process.stdout.write(`${JSON.stringify(result)}\n`, () => process.exit()),
  fail,
);
