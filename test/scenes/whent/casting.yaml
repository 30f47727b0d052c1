ruleset: whent
spells:
  - { name: Knit Bone, art: healing, level: 10 }
  - { name: Regrow, art: healing, level: 13 }
  - { name: Raise Limb, art: healing, level: 20 }
  - { name: Seek, art: divination, level: 5 }
casters:
  - name: Yrsa
    race: common-men
    casterType: pure
    stats: { me: 90, pr: 85, sd: 75, re: 50, em: 50 }
    drawing: { mundane: 20 }
    forming: # in slot order
      - { art: healing, ranks: 20 }
      - { art: divination, ranks: 12 }
    skills: { meditation: 15, anatomy: 7, first-aid: 8, second-aid: 3, divination-lore: 6, mnemonics: 5 }
    spells: [Knit Bone, Regrow, Seek]
steps:
  - { plan: cast, caster: Yrsa, spell: Knit Bone, expect: { plan: { ecl: 14 } } }
  - { plan: cast, caster: Yrsa, spell: Regrow, expect: { plan: { ecl: 12 } } }
  - { plan: learn, caster: Yrsa, spell: Raise Limb, expect: { plan: { cost: 3 } } }
  - plan: cast # ranks 34, stats 9, second slot 5, ECL 6 against level 5 with one round -20, no fetish -50
    caster: Yrsa
    spell: Seek
    preparation: 1
    hands: 1
    voice: whisper
    fetish: false
    expect: { plan: { ecl: 6, modifier: -22 } }
  - odds: cast
    caster: Yrsa
    spell: Seek
    preparation: 1
    hands: 1
    voice: whisper
    fetish: true
    expect:
      odds:
        maneuver:
          {
            failure: "1/4",
            partialSuccess: "3/20",
            nearSuccess: "19/100",
            unusualEvent: "1/100",
            unusualSuccess: "1/100",
          }
  - do: pass-time
    minutes: 1
    expect:
      sheets:
        Yrsa:
          powerPoints: { max: 138 }
          arts:
            healing: { ecl: 14, rankCost: 1/1/1, slotBonus: 25, knownSlots: 19, recallableSlots: 38 }
            divination: { ecl: 6, rankCost: 3/3, slotBonus: 5 }
