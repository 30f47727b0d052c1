ruleset: wfrp2e
spells:
  - { name: Flare, castingNumber: 15 }
casters:
  - { name: Mara, magic: 2, armour: medium, talents: [dark-magic], spells: [Flare] }
steps:
  - {
      odds: cast,
      caster: Mara,
      spell: Flare,
      dice: 2,
      darkMagic: true,
      expect: { odds: { success: "149/1000", curse: "7/25" } },
    }
  - { do: set-winds, perDie: 1, extraDice: 0 }
  - {
      do: cast,
      caster: Mara,
      spell: Flare,
      dice: 2,
      darkMagic: true,
      rolled: [9, 2, 7],
      expect: { outcome: { success: true, total: 15 } },
    }
