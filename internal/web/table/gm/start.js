// The last step of any way to a fight: its options, the start, and seats for those who are waiting.

import { h } from "../dom.js";
import { form, tick } from "../form.js";
import { fightAddress } from "../shell/route.js";
import { openInvitations } from "./invitations.js";
import { optionFields, readOptions, usualOptions } from "./options.js";

/** @import { StartCombatRequest } from "../client/messages.js" */
/** @import { Values } from "../form.js" */
/** @import { Session } from "../shell/session.js" */

/**
 * @param {Session} session
 * @param {StartCombatRequest} first what the fields start from
 * @param {() => StartCombatRequest | Promise<StartCombatRequest>} [current] the encounter as it is by then
 */
export function startForm(session, first, current = () => first) {
  const [automatic, ...timers] = optionFields(first.ruleset ?? "srd", first.options ?? usualOptions);
  return form(
    "Start the fight",
    async (values) => start(session, withOptions(await current(), values)),
    automatic,
    tick("Ask players about their reactions", "prompts", prompted(first)),
    tick("Show players the monsters' figures", "open_stats", first.open_stats),
    first.rng_seed !== undefined && tick(`Keep the file's seed (${first.rng_seed}), which makes the dice predictable`, "seeded", true),
    h("details", {}, h("summary", {}, "Timers"), h("div", { class: "form" }, timers)),
  );
}

/** @param {StartCombatRequest} encounter */
const prompted = ({ party = [] }) => party.some((member) => member.orders?.prompts);

/**
 * @param {StartCombatRequest} encounter
 * @param {Values} values
 * @returns {StartCombatRequest}
 */
export function withOptions(encounter, values) {
  const prompts = values.ticked("prompts");
  // A file may have prompts for only some of the party.
  const party =
    prompts === prompted(encounter) ? encounter.party : encounter.party?.map((m) => ({ ...m, orders: { ...m.orders, prompts } }));
  const rng_seed = values.ticked("seeded") ? encounter.rng_seed : undefined;
  return { ...encounter, party, rng_seed, options: readOptions(values), open_stats: values.ticked("open_stats") };
}

/**
 * @param {Session} session
 * @param {StartCombatRequest} encounter
 */
async function start(session, encounter) {
  const { fray, me } = session;
  // With a file's own request_id, a second start would find the first fight.
  // The AI gets the monsters only once the fight is paused.
  const options = { ...encounter.options, auto_monsters: false };
  const { handle } = await fray.startCombat({ ...encounter, options, session_id: me.session, request_id: undefined });
  // The fight exists whatever comes of this, so a failure is for the dialog to show.
  const seated = seat(session, handle, encounter);
  await seated.catch(() => {});
  addEventListener("hashchange", () => openInvitations(session, handle, seated), { once: true });
  location.assign(fightAddress(handle));
}

/**
 * Holds the fight for its players, and deals its party to those present whose links name nobody in it.
 * @param {Session} session
 * @param {string} handle
 * @param {StartCombatRequest} encounter
 */
async function seat(session, handle, { party = [], options }) {
  await session.fray.pauseCombat({ handle });
  if (options?.auto_monsters) await session.fray.submitGmCommands({ handle, commands: [{ set_options: options }] });
  const players = session.players();
  const ids = party.map((member) => member.id ?? "");
  const free = ids.filter((id) => !players.some((player) => player.actor_ids.includes(id)));
  const standing = players.filter((player) => !player.actor_ids.some((id) => ids.includes(id)));
  for (const [i, subject] of [...new Set(standing.map((player) => player.subject))].slice(0, free.length).entries()) {
    await session.fray.assignControl({ handle, actor_id: free[i], controller: `player:${subject}` });
  }
}
