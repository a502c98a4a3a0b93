# An encounter with its homebrew written in. Try: combatctl simulate examples/homebrew/ambush.yaml
session_id: marsh
homebrew:
  monsters:
    fen-hound:
      name: Fen Hound
      size: medium
      type: beast
      ac: 12
      hp: 16
      speed: 40
      abilities: [14, 14, 12, 3, 12, 6]
      attacks:
        - {id: bite, bonus: 4, reach: 5, damage: [{dice: 1d6+2, type: piercing}], hit: [{save: {ability: con, dc: 11, fail: [{effect: fen-fever}]}}]}
  effects:
    fen-fever: {lasts: 1 minute, conditions: [poisoned]}
party:
  - {id: ann, template: knight}
encounter:
  - {id: hound-1, template: fen-hound}
  - {id: hound-2, template: fen-hound}
  - {id: hound-3, template: fen-hound}
