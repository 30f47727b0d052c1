# A healer from first level to tenth. She has 72 points a level, and +12 from her stats to Mundane Drawing.
ruleset: whent
spells:
  - { name: Knit Bone, art: healing, level: 6 }
  - { name: Regrow, art: healing, level: 13 }
steps:
  - do: create-caster
    name: Edda
    stats: { ag: 60, co: 70, me: 90, re: 60, sd: 80, em: 85, pr: 80 }
    arts: [healing, divination]
    expect: { sheets: { Edda: { level: 1, developmentPoints: 72, powerPoints: { max: 0 } } } }
  - { do: develop, caster: Edda, skill: mundane-drawing }
  - { do: develop, caster: Edda, skill: healing, ranks: 3 }
  - { do: develop, caster: Edda, skill: meditation, ranks: 2 }
  - { do: develop, caster: Edda, skill: anatomy }
  - { do: develop, caster: Edda, skill: first-aid }
  - do: learn
    caster: Edda
    spell: Mend Flesh I
    expect:
      sheets:
        Edda:
          level: 1
          developmentPoints: 53
          powerPoints: { max: 19 }
          arts: { healing: { ecl: 1, knownSlots: 1 } }
  - { do: develop, caster: Edda, skill: mundane-drawing, expect: { status: refused, rule: whent.base.development } }

  - { do: level-up, caster: Edda }
  - { do: develop, caster: Edda, skill: mundane-drawing }
  - { do: develop, caster: Edda, skill: healing, ranks: 3 }
  - do: develop
    caster: Edda
    skill: mnemonics
    ranks: 2
    expect:
      sheets:
        Edda:
          level: 2
          developmentPoints: 58
          powerPoints: { max: 26 }
          arts: { healing: { ecl: 2, knownSlots: 4 } }

  - { do: level-up, caster: Edda }
  - { do: develop, caster: Edda, skill: mundane-drawing }
  - { do: develop, caster: Edda, skill: meditation, ranks: 2 }
  - do: learn
    caster: Edda
    spell: Knit Bone
    expect:
      sheets:
        Edda:
          level: 3
          developmentPoints: 59
          powerPoints: { max: 33 }
          arts: { healing: { ecl: 2, knownSlots: 4 } }

  - { do: level-up, caster: Edda }
  - { do: develop, caster: Edda, skill: mundane-drawing }
  - { do: develop, caster: Edda, skill: anatomy, ranks: 2 }
  - do: develop
    caster: Edda
    skill: first-aid
    ranks: 2
    expect:
      sheets:
        Edda:
          level: 4
          developmentPoints: 54
          powerPoints: { max: 40 }
          arts: { healing: { ecl: 4, knownSlots: 6 } }

  - { do: level-up, caster: Edda }
  - { do: develop, caster: Edda, skill: mundane-drawing }
  - { do: develop, caster: Edda, skill: meditation, ranks: 2 }
  - do: develop
    caster: Edda
    skill: divination
    ranks: 2
    expect:
      sheets:
        Edda:
          level: 5
          developmentPoints: 55
          powerPoints: { max: 47 }
          arts: { healing: { ecl: 5, knownSlots: 7 } }

  - { do: level-up, caster: Edda }
  - { do: develop, caster: Edda, skill: mundane-drawing }
  - { do: develop, caster: Edda, skill: healing, ranks: 3 }
  - { do: develop, caster: Edda, skill: divination-lore }
  - do: learn
    caster: Edda
    spell: Mend Flesh III
    expect:
      sheets:
        Edda:
          level: 6
          developmentPoints: 62
          powerPoints: { max: 54 }
          arts: { healing: { ecl: 6, knownSlots: 8 } }

  - { do: level-up, caster: Edda }
  - { do: develop, caster: Edda, skill: mundane-drawing }
  - { do: develop, caster: Edda, skill: meditation, ranks: 2 }
  - do: develop
    caster: Edda
    skill: anatomy
    ranks: 2
    expect:
      sheets:
        Edda:
          level: 7
          developmentPoints: 54
          powerPoints: { max: 61 }
          arts: { healing: { ecl: 6, knownSlots: 8 } }

  - { do: level-up, caster: Edda }
  - { do: develop, caster: Edda, skill: mundane-drawing }
  - do: develop
    caster: Edda
    skill: first-aid
    expect:
      sheets:
        Edda:
          level: 8
          developmentPoints: 66
          powerPoints: { max: 68 }
          arts: { healing: { ecl: 8, knownSlots: 10 } }

  - { do: level-up, caster: Edda }
  - { do: develop, caster: Edda, skill: mundane-drawing }
  - { do: develop, caster: Edda, skill: meditation, ranks: 2 }
  - do: develop
    caster: Edda
    skill: healing
    expect:
      sheets:
        Edda:
          level: 9
          developmentPoints: 60
          powerPoints: { max: 75 }
          arts: { healing: { ecl: 8, knownSlots: 10 } }

  - { do: level-up, caster: Edda }
  - { do: develop, caster: Edda, skill: mundane-drawing }
  - { do: develop, caster: Edda, skill: first-aid }
  - do: learn
    caster: Edda
    spell: Regrow
    expect:
      sheets:
        Edda:
          level: 10
          developmentPoints: 64
          powerPoints: { max: 82 }
          arts: { healing: { ecl: 10, knownSlots: 12 } }

  - { plan: cast, caster: Edda, spell: Knit Bone, expect: { plan: { ecl: 10, automatic: true } } }
  - plan: cast # ranks 30, stats 13, first slot 25, over-cast by 3 after two rounds -40
    caster: Edda
    spell: Regrow
    expect: { plan: { ecl: 10, automatic: false, modifier: 28 } }
