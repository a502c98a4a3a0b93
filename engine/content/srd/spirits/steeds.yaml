# The Otherworldly Steed of Find Steed, once for each creature type.

celestial-steed:
  <<: &steed
    name: Otherworldly Steed
    spirit: {level: 2, ac: 1, hp: 10}
    size: large
    ac: 12
    hp: 25
    initiative: 1
    speed: 60
    abilities: [18, 12, 14, 6, 12, 8]
    traits:
      flight: {name: Flight, passive: {when: {level: 4}, fly: 60}}
  type: celestial
  attacks:
    - {id: otherworldly-slam, reach: 5, damage: [{dice: 1d8, plus_level: true, type: radiant}]}
  actions:
    healing-touch:
      name: Healing Touch
      time: bonus-action
      uses: 1
      range: 5
      target: {count: 1, or_self: true}
      do: [{heal: {dice: 2d8, plus_level: true}}]

fey-steed:
  <<: *steed
  type: fey
  attacks:
    - {id: otherworldly-slam, reach: 5, damage: [{dice: 1d8, plus_level: true, type: psychic}]}
  actions:
    fey-step:
      name: Fey Step
      time: bonus-action
      uses: 1
      range: 60
      target: {space: true}
      do: [{teleport: true}]

fiend-steed:
  <<: *steed
  type: fiend
  attacks:
    - {id: otherworldly-slam, reach: 5, damage: [{dice: 1d8, plus_level: true, type: necrotic}]}
  actions:
    fell-glare:
      name: Fell Glare
      time: bonus-action
      uses: 1
      range: 60
      target: {count: 1, seen: true}
      # The steed's turn starts as its summoner's ends.
      do: [{save: {ability: wis, fail: [{apply: {lasts: start of source's next turn, conditions: [frightened]}}]}}]
