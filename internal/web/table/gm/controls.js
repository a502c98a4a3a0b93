// The buttons that the GM always has at hand: pause, undo, the end of the fight, and then its seed.

import { openDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { form } from "../form.js";

/** @import { Desk } from "./desk.js" */

/**
 * @param {Desk} desk
 * @param {import("./rewind.js").Moments} moments
 */
export function controls(desk, moments) {
  const { fray, handle, fight } = desk;
  const hold = () => desk.send(fight.view().paused ? fray.resumeCombat({ handle }) : fray.pauseCombat({ handle }));
  const pause = h("button", { onclick: () => fight.attempt(hold()) });
  const undo = h("button", { title: "Take back the last command, whoever's it was", onclick: () => fight.attempt(moments.undo()) }, "Undo");
  const end = h("button", { class: "danger", onclick: () => confirmEnd(desk) }, "End the fight…");
  const reveal = h("button", { onclick: () => fight.attempt(offerSeed(desk)) }, "Reveal the seed…");
  const draw = () => {
    const { paused, ended } = fight.view();
    pause.textContent = paused ? "Resume" : "Pause";
    pause.classList.toggle("primary", paused);
    [pause.hidden, end.hidden, reveal.hidden] = [ended, ended, !ended];
  };
  fight.onView(draw);
  draw();
  return h("div", { class: "row" }, pause, undo, end, reveal);
}

/** @param {Desk} desk */
function confirmEnd(desk) {
  const dialog = openDialog(
    "End the fight?",
    h("p", {}, "It ends as it stands, with no winner. Undo takes that back."),
    form("End it", () => desk.send(desk.fray.endCombat({ handle: desk.handle })).then(dialog.close)),
  );
}

/** @param {Desk} desk */
async function offerSeed({ fray, handle }) {
  const { seed_hash, seed_revealed } = await fray.getCombat({ handle });
  const body = h("div", { tabindex: -1 });
  const reveal = async () => {
    const { seed, salt } = await fray.revealSeed({ handle });
    const facts = Object.entries({ Seed: seed, Salt: salt, Hash: seed_hash, Combat: handle });
    fill(
      body,
      h(
        "p",
        {},
        "The hash was published as the fight began. ",
        h("code", {}, "combatctl export"),
        " and ",
        h("code", {}, "replay"),
        " check every roll.",
      ),
      h(
        "dl",
        { class: "facts" },
        facts.map(([term, fact]) => [h("dt", {}, term), h("dd", {}, h("code", {}, fact))]),
      ),
    );
    body.focus();
  };
  if (seed_revealed) await reveal();
  else {
    const warning = "Players can then check every roll, and read all that was hidden from them. This cannot be taken back.";
    fill(body, h("p", {}, warning), form("Reveal it", reveal));
  }
  openDialog("The seed", body);
}
