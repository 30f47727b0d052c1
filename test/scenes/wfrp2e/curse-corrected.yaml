# A curse is corrected, takes a die away, and is slept off.
ruleset: wfrp2e
spells:
  - { name: Spark, castingNumber: 3 }
casters:
  - { name: Gerd, magic: 3, spells: [Spark] }
steps:
  - { do: cast, caster: Gerd, spell: Spark, rolled: [5, 5, 5, 55, 4], expect: { sheets: { Gerd: { wounds: 6 } } } }
  - do: correct
    rolled: [5, 5, 5, 75]
    expect: { outcome: { curses: [major] }, sheets: { Gerd: { wounds: 10, magic: 2 } } }
  - { do: pass-time, hours: 23, activity: { Gerd: sleep } }
  - { do: cast, caster: Gerd, spell: Spark, dice: 3, expect: { status: refused, rule: wfrp2e.dice } }
  - { do: pass-time, hours: 1, activity: { Gerd: sleep }, expect: { sheets: { Gerd: { magic: 3 } } } }
  - {
      do: cast,
      caster: Gerd,
      spell: Spark,
      dice: 3,
      rolled: [1, 2, 3],
      expect: { outcome: { success: true, total: 6 } },
    }
