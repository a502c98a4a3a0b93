/** @typedef {{ hp: number[], roll: number, moves: number }} State */

// An endless duel: a fighter who is brought to 0 HP is back at 100.
module.exports = {
  name: "duel",
  disableUndo: true,
  setup: () => ({ hp: [100, 100], roll: 0, moves: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    attack: {
      client: false, // only the server's roll counts as seen
      /** @param {{ G: State, playerID: string, random: { D20(): number } }} context */
      move: ({ G, playerID, random }) => {
        const target = 1 - Number(playerID);
        G.roll = random.D20();
        G.hp[target] = G.hp[target] > G.roll ? G.hp[target] - G.roll : 100;
        G.moves++;
      },
    },
  },
};
