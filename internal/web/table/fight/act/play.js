// What the user does, and the calls that it takes. It knows no rule: LegalActions says what there is to do, and Preview whether it will work.

import { commands, deciderOf, find } from "../creatures.js";
import { reasonOf } from "../words.js";
import { completes, draftOf, intentOf, standsAlone, takesCreature, withPick } from "./draft.js";
import { forecastFor } from "./forecast.js";

/** @import { Client } from "../../client/index.js" */
/** @import { IntentInput } from "../../client/messages.js" */
/** @import { Me } from "../screen.js" */
/** @import { Store } from "../store.js" */
/** @import { Aim, Draft } from "./draft.js" */

export class Play {
  /** @type {Draft | undefined} */
  #walk;

  /**
   * @param {Client} fray
   * @param {string} handle
   * @param {Me} me
   * @param {Store} store
   * @param {AbortSignal} signal
   */
  constructor(fray, handle, me, store, signal) {
    this.fray = fray;
    this.handle = handle;
    this.me = me;
    this.store = store;
    this.signal = signal;
    let turn = "";
    store.watch(["view"], () => {
      const { round, current_actor_id } = store.state.view;
      if (turn !== (turn = `${round} ${current_actor_id}`)) store.set({ commanded: undefined, refusal: undefined });
    });
    store.watch(["view", "commanded"], () => this.#askActions());
    forecastFor(this);
    signal.addEventListener("abort", () => store.state.picking?.resolve());
  }

  /** The creature that the user is commanding, or "". */
  get actor() {
    const { view, commanded } = this.store.state;
    const id = commanded ?? deciderOf(view);
    return !view.ended && commands(this.me, find(view, id)) ? id : "";
  }

  /** The creature that would act, which is another if the actor dominates it. */
  get doer() {
    const { view, commanded } = this.store.state;
    return commanded ?? view.current_actor_id;
  }

  /** The draft that a pick goes to. With no action chosen, that is a move. */
  get active() {
    const { draft, picking } = this.store.state;
    return picking ? undefined : (draft ?? this.#walk);
  }

  async #askActions() {
    const { fray, handle, store, signal, actor } = this;
    const { view, legal } = store.state;
    const held = !actor || view.prompt || view.paused;
    if (held || legal?.actor_id !== actor) {
      this.#walk = undefined;
      store.set({ legal: undefined, draft: undefined, glance: undefined, aim: undefined });
    }
    if (held) return;
    const current = () => store.state.view === view && this.actor === actor;
    try {
      const answer = await fray.legalActions({ handle, actor_id: actor, seen_seq: view.seq }, { signal });
      if (!current()) return;
      const move = answer.actions.find(({ intent }) => intent?.intent_type === "move");
      this.#walk = move && draftOf(move);
      // Someone else's command, such as a narrator's, should not lose the user's draft.
      const { draft } = store.state;
      const action = draft && answer.actions.find(({ intent }) => JSON.stringify(intent) === JSON.stringify(draft.action.intent));
      store.set({ legal: answer, glance: undefined, draft: draft && action && { ...draft, action } });
    } catch (error) {
      if (signal.aborted || !current()) return;
      const { code } = /** @type {{ code?: string }} */ (error);
      if (code === "unavailable" || code === "overloaded") this.#askActions();
      else if (code !== "combat_ended") store.set({ refusal: { text: reasonOf(error, this.store.state.view) } });
    }
  }

  /**
   * Shows a call's refusal, and tells whether it succeeded.
   * @param {Promise<unknown>} call
   */
  async attempt(call) {
    this.store.set({ refusal: undefined });
    try {
      await call;
      return true;
    } catch (error) {
      this.store.set({ refusal: { text: reasonOf(error, this.store.state.view) } });
      return false;
    }
  }

  /**
   * Sends one command at a time, so that a double click is not two attacks, or two turns ended.
   * @param {(request: { handle: string, seen_seq: number }) => Promise<{ through_seq: number }>} send
   */
  async command(send) {
    const { handle, store } = this;
    if (store.state.busy) return;
    store.set({ busy: true });
    const reply = send({ handle, seen_seq: store.state.view.seq });
    if (await this.attempt(reply)) store.set({ draft: undefined, glance: undefined, aim: undefined });
    store.set({ busy: false });
  }

  /** @param {IntentInput} intent */
  submit(intent) {
    return this.command((request) => this.fray.submitPlayerIntent({ ...request, actor_id: this.actor, intent }));
  }

  /** @param {IntentInput} intent */
  preview(intent) {
    const { fray, handle, store, signal } = this;
    return fray.preview({ handle, actor_id: this.actor, intent, seen_seq: store.state.view.seq }, { signal });
  }

  /** @param {Draft | undefined} draft */
  choose(draft) {
    this.store.set({ draft, glance: undefined, aim: undefined, refusal: undefined });
  }

  confirm() {
    const { draft } = this.store.state;
    if (draft && standsAlone(draft)) this.submit(intentOf(draft));
  }

  cancel() {
    const { picking, draft } = this.store.state;
    if (picking) picking.resolve();
    else if (draft) this.choose(undefined);
    else this.store.set({ commanded: undefined, aim: undefined, refusal: undefined });
  }

  /** @param {Aim | undefined} aim */
  point(aim) {
    if (!sameAim(aim, this.store.state.aim)) this.store.set({ aim, glance: undefined });
  }

  /**
   * A finger cannot hover, so its first tap only points.
   * @param {Aim} aim
   */
  tap(aim) {
    const { aim: before, draft } = this.store.state;
    if (sameAim(aim, before) || !(draft?.slot || (this.active && !aim.creature))) this.pick(aim);
    else this.point(aim);
  }

  /** @param {Aim} aim */
  async pick(aim) {
    const { store, active } = this;
    const { picking, draft } = store.state;
    if (picking) return aim.place && picking.resolve(aim.place);
    if (!active?.slot || (!draft && aim.creature)) return store.set({ selected: aim.creature ?? "" });
    const next = withPick(active, aim);
    if (!next) return;
    if (completes(next)) return this.submit(intentOf(next));
    // A list of creatures that is all the intent needs is checked as it grows.
    const listing = takesCreature(next.slot) && next.action.target_ids.length > 0 && next.action.intent?.intent_type !== "attack";
    if (listing && !(await this.attempt(this.preview(intentOf(next))))) return;
    const now = store.state.draft;
    if (now?.action === active.action) store.set({ draft: withPick(now, aim), aim: undefined });
  }

  /**
   * @param {string} label
   * @returns {Promise<string | undefined>}
   */
  async pickPlace(label) {
    const { store } = this;
    store.state.picking?.resolve();
    /** @type {(zoneId?: string) => void} */
    let resolve = () => {};
    const picked = new Promise((done) => (resolve = done));
    store.set({ picking: { label, resolve }, aim: undefined });
    const place = await picked;
    if (store.state.picking?.resolve === resolve) store.set({ picking: undefined });
    return place;
  }
}

/** @type {(a: Aim | undefined, b: Aim | undefined) => boolean} */
const sameAim = (a, b) => a?.creature === b?.creature && a?.place === b?.place;
