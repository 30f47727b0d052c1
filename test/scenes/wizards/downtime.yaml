# A month between adventures: one mage studies, copies and refills her staff, while another binds a book.
ruleset: wizards
spells:
  - { name: Glow, category: electro-magnetism, level: 1 }
  - { name: Shove, category: force, level: 3 }
  - { name: Ward, category: force, level: 2, cost: 6 }
casters:
  - name: Ilse
    int: 2
    arcaneKnowledge: 4
    specialisations: { force: 3, electro-magnetism: 1 }
    unpractised: [force]
    maxPowerPoints: 15
    powerPoints: 1
    heroPoints: 0
    gold: 0
    spells: [Glow, Ward]
    focus: { kind: staff, spells: [Glow] }
  - { name: Bram, specialisations: { emotion: 2 }, gold: 100 }
steps:
  - { do: award, heroPoints: 8, gold: 100, reason: the barrow }
  - { do: bind-book, caster: Bram, kind: standard, name: Folio, expect: { sheets: { Bram: { gold: 0 } } } }
  - { do: bind-book, caster: Ilse, kind: notebook, name: Jotter }
  - { do: learn, caster: Ilse, spell: Shove, rolled: [10], expect: { outcome: { success: false } } }
  - { do: specialise, caster: Ilse, category: force, expect: { status: refused, rule: wizards.spec-pace } }
  - { do: finish-adventure }
  - do: specialise # the kept 10 now meets DC 14
    caster: Ilse
    category: force
    expect: { sheets: { Ilse: { heroPoints: 0, spells: [Glow, Ward, Shove], keptRolls: [] } } }
  - { do: pass-time, weeks: 2, expect: { sheets: { Ilse: { powerPoints: 15, projects: [] } } } }
  - { do: copy-spell, caster: Ilse, spell: Ward, book: Jotter }
  - { do: copy-spell, caster: Ilse, spell: Shove, book: Jotter, expect: { sheets: { Ilse: { gold: 5 } } } }
  - { do: pass-time, days: 4 }
  - { do: pass-time, days: 6, activity: { Ilse: travel } } # called away, with 5 days of copying left
  - { do: pass-time, days: 4 }
  - { plan: cast, caster: Ilse, spell: Ward, from: book, expect: { status: done } }
  - { plan: cast, caster: Ilse, spell: Shove, from: book, expect: { status: refused, rule: wizards.ritual } }
  - { do: pass-time, days: 1, expect: { sheets: { Ilse: { projects: [] }, Bram: { books: [] } } } }
  - { do: refill-focus, caster: Ilse, spells: [Shove, Ward], expect: { sheets: { Ilse: { powerPoints: 6 } } } }
  - do: pass-time # 11 hours on the staff, then a night's rest
    days: 1
    expect:
      sheets:
        Ilse: { powerPoints: 15, focus: { spells: [Shove, Ward], stored: 9 } }
        Bram: { projects: [] }
  - { plan: copy-spell, caster: Bram, spell: Glow, book: Folio, expect: { plan: { pagesFree: 200 } } }
  - { plan: copy-spell, caster: Ilse, spell: Glow, book: Jotter, expect: { plan: { pagesFree: 62 } } }
