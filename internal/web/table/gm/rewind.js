// Taking commands back.

import { applyEvent } from "../client/index.js";
import { choice, form, refresh, words } from "../form.js";

/** @import { RecordedCommand, View } from "../client/messages.js" */
/** @import { Options } from "../form.js" */
/** @import { Desk } from "./desk.js" */

/** How many of the latest commands are offered. */
const maxMoments = 200;

/** Commands that a rewind would leave as they are, or that nobody would think of as a move. */
const asides = ["pause_combat", "resume_combat", "assign_control", "narrate", "reveal_seed", "rewind_combat"];

/** The moments that a fight can go back to: the one before each command that still stands. */
export class Moments {
  /** @type {{ seq: number, label: string }[]} */
  list = [];
  /** @type {View | undefined} */
  #view;
  #desk;
  #reading = Promise.resolve();

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /** Reads the commands since the last time. Only ExportCombat says where each of a combat's ends. */
  catchUp() {
    const { fray, handle, fight } = this.#desk;
    const read = async () => {
      for (let more = (this.#view?.seq ?? 0) < fight.view().seq; more;) {
        const page = await fray.exportCombat({ handle, after_seq: this.#view?.seq ?? 0, seen_seq: fight.view().seq });
        for (const command of page.commands) this.#add(command);
        more = page.more;
      }
    };
    return (this.#reading = this.#reading.then(read, read));
  }

  /** @param {RecordedCommand} command */
  #add(command) {
    const before = this.#view;
    // The table sets the options as part of the start, and the answer to a prompt is part of the command that opened it.
    const setup = this.list.length === 0 && before?.paused && command.submit_gm_commands?.commands?.[0].set_options;
    if (before && !setup && !before.prompt && command.events.length > 0 && !asides.some((name) => name in command)) {
      this.list.push({ seq: before.seq, label: `Round ${before.round}: ${this.#describe(command, before)}` });
    }
    for (const event of command.events) {
      this.#view = applyEvent(this.#view, event);
      const voided = event.rewound?.voids_from_seq;
      if (voided) this.list = this.list.filter(({ seq }) => seq + 1 < voided);
    }
  }

  /**
   * @param {RecordedCommand} command
   * @param {View} before
   */
  #describe({ submit_player_intent, submit_gm_commands, set_standing_orders, end_combat }, before) {
    const name = (/** @type {string | undefined} */ id) => this.#desk.nameOf(id ?? "");
    if (submit_gm_commands) return `GM, ${words(Object.keys(submit_gm_commands.commands?.[0] ?? {}).join()).toLowerCase()}`;
    if (set_standing_orders) return `${name(set_standing_orders.actor_id)}, standing orders`;
    if (end_combat) return "the end of the fight";
    if (!submit_player_intent) return `${name(before.current_actor_id)}'s turn`;
    const { spell_id, feature_id, item_id, intent_type = "" } = submit_player_intent.intent ?? {};
    return `${name(submit_player_intent.actor_id)}, ${words(spell_id || feature_id || item_id || intent_type).toLowerCase()}`;
  }

  /** @param {number} to_seq */
  async rewind(to_seq) {
    const { fray, handle, fight } = this.#desk;
    // Unless the fight is paused, the AI plays its turn again, and nothing before that can be undone.
    /** @param {View} [view] */
    const hold = async (view) => {
      const automatic = view?.options?.auto_monsters || view?.combatants.some(({ controller }) => controller === "ai");
      if (automatic && !view?.paused && !view?.ended) await fray.pauseCombat({ handle });
    };
    await hold(fight.view());
    const reply = await fray.rewindCombat({ handle, to_seq });
    // One that had ended could not be paused before.
    await hold(reply.events.find((event) => event.rewound)?.rewound?.view);
    await this.#desk.send(Promise.resolve(reply));
  }

  async undo() {
    await this.catchUp();
    const last = this.list.at(-1);
    if (!last) throw new Error("There is nothing to take back.");
    await this.rewind(last.seq);
  }
}

/**
 * @param {Desk} desk
 * @param {Moments} moments
 */
export function rewindForm(desk, moments) {
  /** @returns {Options} */
  const options = () => [
    ["", moments.list.length ? "Choose a moment" : "Nothing has been done yet"],
    ...moments.list
      .slice(-maxMoments)
      .reverse()
      .map(({ seq, label }) => /** @type {[string, string]} */ ([String(seq), label])),
  ];
  const element = form(
    "Go back",
    (values) => moments.rewind(values.number("seq") ?? 0),
    choice("Go back to before", "seq", options, { required: true }),
  );
  const update = () => desk.fight.attempt(moments.catchUp().then(() => refresh(element)));
  desk.fight.onView(update);
  void update();
  return element;
}
