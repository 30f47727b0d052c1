ruleset: runes
casters:
  - { name: Sigrun, lore: 2, runes: [Frost, Rime] }
figures:
  - { name: Wight, wounds: 12 }
steps:
  # 2d6 + 2 reaches 9 in 21 ways of 36, and is 5 or less in 3.
  - { odds: cast, caster: Sigrun, spell: Frost, expect: { odds: { success: "7/12", backlash: "1/12" } } }
  - do: cast
    caster: Sigrun
    spell: Frost
    targets: [Wight]
    rolled: [3, 4, 5]
    expect: { outcome: { success: true }, sheets: { Sigrun: { breath: 8 } }, figures: { Wight: { wounds: 7 } } }
  - { do: pass-time, hours: 1, expect: { sheets: { Sigrun: { breath: 9 } } } }
  - { do: undo, expect: { sheets: { Sigrun: { breath: 8 } } } }
  # Her own d6 misses the 4 that Grit needs, and Lore 2 freezes her for 2 rounds.
  - { do: cast, caster: Sigrun, spell: Rime, targets: [Sigrun], rolled: [4, 5, 3] }
  - { do: cast, caster: Sigrun, spell: Frost, expect: { status: refused } }
  - { do: pass-time, seconds: 12, expect: { sheets: { Sigrun: { effects: [] } } } }
  - { do: take-blow, who: Sigrun, damage: 8 }
  - { do: cast, caster: Sigrun, spell: Frost, expect: { status: refused } }
  - { do: undo, expect: { sheets: { Sigrun: { wounds: 8 } } } }
