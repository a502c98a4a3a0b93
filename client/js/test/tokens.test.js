import assert from "node:assert/strict";
import { after, describe, test } from "node:test";

import { recorder } from "./faults.js";
import { ambush, eventually, nudge, sign, startDev } from "./stack.js";

const dev = await startDev();
after(() => dev.stop());

describe("tokens", { concurrency: true }, () => {
  test("a refused token fails at once, and no token is in the address", async (t) => {
    for (const token of ["forged", sign({ role: "host" }, -3600)]) {
      const record = recorder();
      await assert.rejects(dev.connect(t, { token, WebSocket: record.WebSocket }), { code: "unauthenticated" });
      assert.deepEqual(
        record.sockets.map(({ url }) => url),
        [`ws://${dev.address}/v1/ws`],
      );
    }
  });

  test("a source's token is replaced on the open socket, even if the source fails once", async (t) => {
    const [host, record] = [await dev.connect(t), recorder()];
    const { handle, view } = await ambush(host);
    let asked = 0;
    const token = async () => (++asked === 2 ? Promise.reject(new Error("away")) : sign({ role: "host" }, asked === 1 ? 9 : 3600));
    const client = await dev.connect(t, { token, WebSocket: record.WebSocket });
    const next = client.follow(handle, { afterSeq: view.seq }).next();
    await eventually(() => Date.now() > Date.parse(record.answers("authenticate")[0].expires_at) + 500);
    const { events } = await nudge(client, handle);
    assert.deepEqual((await next).value.events, events);
    assert.deepEqual([record.sockets.length, record.answers("authenticate").length, asked], [1, 2, 3]);
  });

  test("a source that is away until its token has expired costs only a reconnection", async (t) => {
    const [host, record] = [await dev.connect(t), recorder()];
    const { handle, view } = await ambush(host);
    const token = () => (record.open() ? Promise.reject(new Error("away")) : sign({ role: "host" }, record.sockets.length ? 3600 : 3));
    const client = await dev.connect(t, { token, WebSocket: record.WebSocket });
    const next = client.follow(handle, { afterSeq: view.seq }).next();
    await eventually(() => record.sockets.length === 2);
    const { events } = await nudge(host, handle);
    assert.deepEqual((await next).value.events, events);
  });

  test("a fixed token that expires ends loops and calls", async (t) => {
    const { handle, view } = await ambush(await dev.connect(t));
    const client = await dev.connect(t, { token: sign({ role: "host" }, 3) });
    await assert.rejects(client.follow(handle, { afterSeq: view.seq }).next(), { code: "unauthenticated" });
    await assert.rejects(client.getCombat({ handle }), { code: "unauthenticated" });
  });

  test("a revoked token ends loops", async (t) => {
    const [host, record] = [await dev.connect(t), recorder()];
    const { handle, view, session } = await ambush(host);
    const client = await dev.connect(t, { token: sign({ role: "spectator", session, jti: "ticket" }), WebSocket: record.WebSocket });
    const ended = assert.rejects(client.follow(handle, { afterSeq: view.seq }).next(), { code: "unauthenticated" });
    await eventually(() => record.answers("subscribe").length === 1);
    await host.revokeToken({ session_id: session, token_id: "ticket" });
    await ended;
  });
});
