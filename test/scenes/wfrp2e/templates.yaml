ruleset: wfrp2e
map:
  walls:
    - [[12, 8], [12, 13]]
  figures:
    Centre: [10, 10]
    Beside: [11, 10]
    Diagonal: [9, 9]
    Hidden: [12, 10]
    Knight: [8, 11]
    Far: [7, 10]
    Near: [2, 0]
    Ahead: [5, 0]
    Edge: [5, 1]
    Beyond: [9, 0]
steps:
  - { area: small, centre: [10, 10], expect: { full: [Beside, Centre], partial: [Diagonal], blocked: [] } }
  - {
      area: large,
      centre: [10, 10],
      expect: { full: [Beside, Centre, Diagonal], partial: [Knight], blocked: [Hidden] },
    }
  - { area: cone, from: [0, 0], toward: [8, 0], expect: { full: [Ahead], partial: [Edge, Near], blocked: [] } }
