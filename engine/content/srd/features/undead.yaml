incorporeal-movement:
  name: Incorporeal Movement
  passive:
    grants: [incorporeal]
    on: {turn_end: [{when: {in_object: true}, damage: [{dice: 1d10, type: force}]}]}

vampire-weakness:
  name: Vampire Weakness
  passive:
    rolls: [{to: [attack, check], disadvantage: true, when: {self: {has: [sunlight]}}}]
    on: {turn_end: [{when: {has: [running-water]}, damage: [{dice: "20", type: acid}]}]}

sunlight-burns:
  name: Sunlight
  ignores: [vampire-mist]
  passive:
    on: {turn_start: [{when: {has: [sunlight]}, damage: [{dice: "20", type: radiant}]}]}
