ruleset: wfrp2e
spells:
  - { name: Flare, castingNumber: 15, ingredient: { name: a sulphur bead, bonus: 2 } }
  - { name: Spark, castingNumber: 3 }
casters:
  - { name: Gerd, magic: 3, profile: { wp: 55 }, spells: [Flare, Spark] }
steps:
  - { odds: cast, caster: Gerd, spell: Flare, dice: 3, expect: { odds: { success: "81/125", curse: "7/25" } } }
  - { odds: cast, caster: Gerd, spell: Flare, dice: 3, ingredient: true, expect: { odds: { success: "39/50" } } }
  - { odds: cast, caster: Gerd, spell: Spark, dice: 3, expect: { odds: { success: "999/1000" } } } # all 1s fail
  - { do: cast, caster: Gerd, spell: Flare, dice: 4, expect: { status: refused, rule: wfrp2e.dice } }
  - { do: set-winds, extraDice: 1, perDie: -2 }
  - { odds: cast, caster: Gerd, spell: Flare, dice: 4, expect: { odds: { success: "933/2000", curse: "62/125" } } }
  - {
      do: cast,
      caster: Gerd,
      spell: Flare,
      dice: 4,
      rolled: [1, 6, 7, 9],
      expect: { outcome: { success: true, total: 15 } },
    }
  - { do: set-winds, extraDice: 0, perDie: 0 }
  - { do: cast, caster: Gerd, spell: Flare, dice: 3, rolled: [4, 4, 9], expect: { status: needs } } # the curse's d100
  - do: cast
    caster: Gerd
    spell: Flare
    dice: 3
    rolled: [4, 4, 9, 25]
    expect: { status: done, outcome: { success: true, total: 17, curses: [minor] } }
