# Items that spells make.

goodberry:
  name: Goodberry
  use:
    time: bonus-action
    do: [{heal: {dice: "1"}}]
