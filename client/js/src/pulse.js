// Silence is counted in ticks, so that a page that was asleep does not blame the gateway.
const silentTicks = 10;
const pingTicks = 4;
/** These allow for a slow uplink, on which a ping waits behind requests. */
const bytesPerTick = 32 << 10;
const maxLateTicks = 8;

/** Tells a gateway that is quiet from one that is frozen or out of reach. */
export class Pulse {
  #quietTicks = 0;
  #unheardBytes = 0;
  #timer;

  /**
   * @param {number} silenceMs
   * @param {{ needed: () => boolean, ping: () => void, fail: () => void }} socket
   */
  constructor(silenceMs, socket) {
    this.#timer = setInterval(() => {
      if (!socket.needed()) return;
      const lateTicks = Math.min(Math.floor(this.#unheardBytes / bytesPerTick), maxLateTicks);
      if (++this.#quietTicks >= silentTicks + lateTicks) socket.fail();
      else if (this.#quietTicks === pingTicks) socket.ping();
    }, silenceMs / silentTicks);
  }

  /** @param {number} bytes */
  sent(bytes) {
    this.#unheardBytes += bytes;
  }

  heard() {
    this.#quietTicks = this.#unheardBytes = 0;
  }

  stop() {
    clearInterval(this.#timer);
  }
}
