berserk:
  name: Berserk
  passive:
    on:
      turn_start:
        - when: {bloodied: true, not: {has: [berserk-rage]}}
          roll:
            die: 6
            rows:
              6:
                - apply:
                    id: berserk-rage
                    on:
                      turn_start: [{behave: rampage}]
                      healed: [{when: {not: {bloodied: true}}, end: true}]
