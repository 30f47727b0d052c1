ruleset: wfrp2e
casters: [{ name: Gerd, magic: 3 }]
map:
  walls: [[[10, 0], [10, 5]], [[10, 7], [10, 12]]]
  doors: [{ name: Oak door, from: [10, 5], to: [10, 7] }]
  figures:
    Gerd: [2, 5]
    Cultist: [8, 5]
    Skeleton: [11, 5]
    Troll: { at: [7, 7], size: 2, height: 3 }
steps:
  - { area: large, centre: [9, 5], expect: { full: [Cultist], partial: [Troll], blocked: [Skeleton] } }
  - { do: open-door, door: Oak door }
  - { area: large, centre: [9, 5], expect: { full: [Cultist, Skeleton], blocked: [] } }
  - { best: large, caster: Gerd, range: 24, expect: { foes: 3 } }
