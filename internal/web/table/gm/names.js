// The names on players' links. Two links with one name are one player, so none is offered twice.

import { stored } from "../shell/pass.js";

const key = "fray.names";

/** By the id of the creature that a link is for, or else by the name itself. They are kept for the tab. */
const names = new URLSearchParams(stored((storage) => storage.getItem(key)) ?? "");

/** @param {string} id */
export const nameFor = (id) => names.get(id) ?? undefined;

/**
 * @param {string} id
 * @param {string} name
 */
export function keepName(id, name) {
  names.set(id, name);
  stored((storage) => storage.setItem(key, String(names)));
}

/**
 * Reserves a name that no link has had.
 * @param {string[]} taken those of the players who are present, or have been handed a creature
 */
export function newName(taken) {
  const used = new Set([...names.values(), ...taken]);
  let number = 1;
  while (used.has(`Player ${number}`)) number++;
  const name = `Player ${number}`;
  keepName(name, name);
  return name;
}
