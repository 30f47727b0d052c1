# Cantrips with and without the focus, against a figure and against another mage.
ruleset: wizards
casters:
  - { name: Ilse, specialisations: { force: 3, emotion: 1 } }
  - { name: Hob, specialisations: { force: 3, emotion: 1 }, focus: none }
figures:
  - { name: Orc, rangedDefence: 14 }
steps:
  - { odds: cast, caster: Ilse, spell: Ball of force, targets: [Orc], expect: { odds: { attack: { hit: "1/2" } } } }
  - { odds: cast, caster: Hob, spell: Ball of force, targets: [Orc], expect: { odds: { attack: { hit: "1/4" } } } }
  # DC 11 with advantage. Bare hands give advantage too, and it does not stack.
  - { odds: cast, caster: Ilse, spell: Psychic blow, targets: [Orc], expect: { odds: { save: { failed: "1/4" } } } }
  - { odds: cast, caster: Hob, spell: Psychic blow, targets: [Orc], expect: { odds: { save: { failed: "1/4" } } } }
  # Emotion 1 adds 1, so both dice must show 9 or less.
  - { odds: cast, caster: Ilse, spell: Psychic blow, targets: [Hob], expect: { odds: { save: { failed: "81/400" } } } }
  - {
      do: cast,
      caster: Hob,
      spell: Ball of force,
      targets: [Orc],
      rolled: [20, 10],
      expect: { outcome: { attack: miss } },
    }
  - {
      do: cast,
      caster: Hob,
      spell: Ball of force,
      targets: [Orc],
      rolled: [20, 11, 4],
      expect: { outcome: { attack: hit } },
    }
