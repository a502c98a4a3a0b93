// The pages, by the address's fragment.

export const lobbyAddress = "#";
export const builderAddress = "#build";

/** @param {string} handle */
export const fightAddress = (handle) => `#${new URLSearchParams({ fight: handle })}`;

/** @returns {{ page: "lobby" | "build" | "fight", handle: string }} */
export function currentRoute() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const handle = fragment.get("fight") ?? "";
  return { page: handle ? "fight" : fragment.has("build") ? "build" : "lobby", handle };
}
