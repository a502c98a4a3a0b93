// Starts a fight, has the AI play it, and tells it as it is watched.
// Usage: FRAY_TOKEN=… node play.mjs FILE.json [GATEWAY]
import { readFile } from "node:fs/promises";

import { connect } from "@frayserver/client";

const [file, gateways = "127.0.0.1:8080"] = process.argv.slice(2);
const fray = await connect({ gateways, token: process.env.FRAY_TOKEN ?? "" });
try {
  const { handle } = await fray.startCombat(JSON.parse(await readFile(file, "utf8")));

  // The loop yields the view now, and again after each command, whoever sent it.
  for await (const { view, batch } of fray.watch(handle, { sentences: true })) {
    for (const { sentence } of batch?.events ?? []) {
      if (sentence) console.log(sentence);
    }
    if (view.ended) {
      console.table(view.combatants, ["name", "hp", "health"]);
      console.log(`Outcome: ${view.outcome?.ended_reason}`);
      break;
    }
    await fray.advanceMonsterTurn({ handle, actor_id: view.current_actor_id });
  }
} finally {
  fray.close();
}
