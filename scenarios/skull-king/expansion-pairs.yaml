# Each card of the 2025 expansion against each kind of card, in a trick of two. One with the Volley is a round's last.
format: 1
game: skull-king
rules: {preset: advanced, expansion: true}
cases:
  - {id: g5-then-g7x, title: "G7x wins when G7x follows G5", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: G5 G7x,
     expect: {winner: 1, next_leader: 1, bonus: -5, alliances: []}}
  - {id: g14-then-g7x, title: "G14 wins when G7x follows G14", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: G14 G7x,
     expect: {winner: 0, next_leader: 0, bonus: 5, alliances: []}}
  - {id: y9-then-g7x, title: "Y9 wins when G7x follows Y9", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: Y9 G7x,
     expect: {winner: 0, next_leader: 0, bonus: -5, alliances: []}}
  - {id: b2-then-g7x, title: "B2 wins when G7x follows B2", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: B2 G7x,
     expect: {winner: 0, next_leader: 0, bonus: -5, alliances: []}}
  - {id: escape-then-g7x, title: "G7x wins when G7x follows escape", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: escape G7x,
     expect: {winner: 1, next_leader: 1, bonus: -5, alliances: []}}
  - {id: tigress-as-escape-then-g7x, title: "G7x wins when G7x follows tigress=escape", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: tigress=escape G7x,
     expect: {winner: 1, next_leader: 1, bonus: -5, alliances: []}}
  - {id: loot-then-g7x, title: "G7x wins when G7x follows loot", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: loot G7x,
     expect: {winner: 1, next_leader: 1, bonus: -5, alliances: [[0, 1]]}}
  - {id: pirate-then-g7x, title: "pirate wins when G7x follows pirate", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: pirate G7x,
     expect: {winner: 0, next_leader: 0, bonus: -5, alliances: []}}
  - {id: tigress-as-pirate-then-g7x, title: "tigress=pirate wins when G7x follows tigress=pirate", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: tigress=pirate G7x,
     expect: {winner: 0, next_leader: 0, bonus: -5, alliances: []}}
  - {id: mermaid-then-g7x, title: "mermaid wins when G7x follows mermaid", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: mermaid G7x,
     expect: {winner: 0, next_leader: 0, bonus: -5, alliances: []}}
  - {id: skull-king-then-g7x, title: "skull-king wins when G7x follows skull-king", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: skull-king G7x,
     expect: {winner: 0, next_leader: 0, bonus: -5, alliances: []}}
  - {id: kraken-then-g7x, title: "kraken, then G7x, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: kraken G7x,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: whale-then-g7x, title: "G7x wins when G7x follows whale", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: whale G7x,
     expect: {winner: 1, next_leader: 1, bonus: -5, alliances: []}}
  - {id: g5-then-g8x, title: "G8x wins when G8x follows G5", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: G5 G8x,
     expect: {winner: 1, next_leader: 1, bonus: 5, alliances: []}}
  - {id: g14-then-g8x, title: "G14 wins when G8x follows G14", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: G14 G8x,
     expect: {winner: 0, next_leader: 0, bonus: 15, alliances: []}}
  - {id: y9-then-g8x, title: "Y9 wins when G8x follows Y9", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: Y9 G8x,
     expect: {winner: 0, next_leader: 0, bonus: 5, alliances: []}}
  - {id: b2-then-g8x, title: "B2 wins when G8x follows B2", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: B2 G8x,
     expect: {winner: 0, next_leader: 0, bonus: 5, alliances: []}}
  - {id: escape-then-g8x, title: "G8x wins when G8x follows escape", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: escape G8x,
     expect: {winner: 1, next_leader: 1, bonus: 5, alliances: []}}
  - {id: tigress-as-escape-then-g8x, title: "G8x wins when G8x follows tigress=escape", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: tigress=escape G8x,
     expect: {winner: 1, next_leader: 1, bonus: 5, alliances: []}}
  - {id: loot-then-g8x, title: "G8x wins when G8x follows loot", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: loot G8x,
     expect: {winner: 1, next_leader: 1, bonus: 5, alliances: [[0, 1]]}}
  - {id: pirate-then-g8x, title: "pirate wins when G8x follows pirate", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: pirate G8x,
     expect: {winner: 0, next_leader: 0, bonus: 5, alliances: []}}
  - {id: tigress-as-pirate-then-g8x, title: "tigress=pirate wins when G8x follows tigress=pirate", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: tigress=pirate G8x,
     expect: {winner: 0, next_leader: 0, bonus: 5, alliances: []}}
  - {id: mermaid-then-g8x, title: "mermaid wins when G8x follows mermaid", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: mermaid G8x,
     expect: {winner: 0, next_leader: 0, bonus: 5, alliances: []}}
  - {id: skull-king-then-g8x, title: "skull-king wins when G8x follows skull-king", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: skull-king G8x,
     expect: {winner: 0, next_leader: 0, bonus: 5, alliances: []}}
  - {id: kraken-then-g8x, title: "kraken, then G8x, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: kraken G8x,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: whale-then-g8x, title: "G8x wins when G8x follows whale", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: whale G8x,
     expect: {winner: 1, next_leader: 1, bonus: 5, alliances: []}}
  - {id: g5-then-g0x-as-14, title: "G0x=14 wins when G0x=14 follows G5", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: G5 G0x=14,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: g14-then-g0x-as-14, title: "G14 wins when G0x=14 follows G14", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: G14 G0x=14,
     expect: {winner: 0, next_leader: 0, bonus: 10, alliances: []}}
  - {id: y9-then-g0x-as-14, title: "Y9 wins when G0x=14 follows Y9", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: Y9 G0x=14,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: b2-then-g0x-as-14, title: "B2 wins when G0x=14 follows B2", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: B2 G0x=14,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: escape-then-g0x-as-14, title: "G0x=14 wins when G0x=14 follows escape", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: escape G0x=14,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: tigress-as-escape-then-g0x-as-14, title: "G0x=14 wins when G0x=14 follows tigress=escape", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: tigress=escape G0x=14,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: loot-then-g0x-as-14, title: "G0x=14 wins when G0x=14 follows loot", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: loot G0x=14,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: [[0, 1]]}}
  - {id: pirate-then-g0x-as-14, title: "pirate wins when G0x=14 follows pirate", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: pirate G0x=14,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: tigress-as-pirate-then-g0x-as-14, title: "tigress=pirate wins when G0x=14 follows tigress=pirate", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: tigress=pirate G0x=14,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: mermaid-then-g0x-as-14, title: "mermaid wins when G0x=14 follows mermaid", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: mermaid G0x=14,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: skull-king-then-g0x-as-14, title: "skull-king wins when G0x=14 follows skull-king", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: skull-king G0x=14,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: kraken-then-g0x-as-14, title: "kraken, then G0x=14, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: kraken G0x=14,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: whale-then-g0x-as-14, title: "G0x=14 wins when G0x=14 follows whale", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: whale G0x=14,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: g5-then-g0x-as-0, title: "G5 wins when G0x=0 follows G5", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: G5 G0x=0,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g14-then-g0x-as-0, title: "G14 wins when G0x=0 follows G14", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: G14 G0x=0,
     expect: {winner: 0, next_leader: 0, bonus: 10, alliances: []}}
  - {id: y9-then-g0x-as-0, title: "Y9 wins when G0x=0 follows Y9", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: Y9 G0x=0,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: b2-then-g0x-as-0, title: "B2 wins when G0x=0 follows B2", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: B2 G0x=0,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: escape-then-g0x-as-0, title: "G0x=0 wins when G0x=0 follows escape", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: escape G0x=0,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: tigress-as-escape-then-g0x-as-0, title: "G0x=0 wins when G0x=0 follows tigress=escape", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: tigress=escape G0x=0,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: loot-then-g0x-as-0, title: "G0x=0 wins when G0x=0 follows loot", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: loot G0x=0,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: [[0, 1]]}}
  - {id: pirate-then-g0x-as-0, title: "pirate wins when G0x=0 follows pirate", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: pirate G0x=0,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: tigress-as-pirate-then-g0x-as-0, title: "tigress=pirate wins when G0x=0 follows tigress=pirate", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: tigress=pirate G0x=0,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: mermaid-then-g0x-as-0, title: "mermaid wins when G0x=0 follows mermaid", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: mermaid G0x=0,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: skull-king-then-g0x-as-0, title: "skull-king wins when G0x=0 follows skull-king", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: skull-king G0x=0,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: kraken-then-g0x-as-0, title: "kraken, then G0x=0, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: kraken G0x=0,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: whale-then-g0x-as-0, title: "G0x=0 wins when G0x=0 follows whale", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: whale G0x=0,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: g5-then-monkey, title: "monkey wins when monkey follows G5", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: G5 monkey,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: g14-then-monkey, title: "monkey wins when monkey follows G14", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: G14 monkey,
     expect: {winner: 1, next_leader: 1, bonus: 10, alliances: []}}
  - {id: y9-then-monkey, title: "monkey wins when monkey follows Y9", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: Y9 monkey,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: b2-then-monkey, title: "B2 wins when monkey follows B2", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: B2 monkey,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: escape-then-monkey, title: "monkey wins when monkey follows escape", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: escape monkey=green,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: tigress-as-escape-then-monkey, title: "monkey wins when monkey follows tigress=escape", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: tigress=escape monkey=green,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: loot-then-monkey, title: "monkey wins when monkey follows loot", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: loot monkey=green,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: [[0, 1]]}}
  - {id: pirate-then-monkey, title: "pirate wins when monkey follows pirate", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: pirate monkey=green,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: tigress-as-pirate-then-monkey, title: "tigress=pirate wins when monkey follows tigress=pirate", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: tigress=pirate monkey=green,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: mermaid-then-monkey, title: "mermaid wins when monkey follows mermaid", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: mermaid monkey=green,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: skull-king-then-monkey, title: "skull-king wins when monkey follows skull-king", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: skull-king monkey=green,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: kraken-then-monkey, title: "kraken, then monkey, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: kraken monkey=green,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: whale-then-monkey, title: "monkey wins when monkey follows whale", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: whale monkey=green,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: g5-then-mary-thorne, title: "mary-thorne wins when mary-thorne follows G5", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: G5 mary-thorne,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: g14-then-mary-thorne, title: "mary-thorne wins when mary-thorne follows G14", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: G14 mary-thorne,
     expect: {winner: 1, next_leader: 1, bonus: 10, alliances: []}}
  - {id: y9-then-mary-thorne, title: "mary-thorne wins when mary-thorne follows Y9", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: Y9 mary-thorne,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: b2-then-mary-thorne, title: "mary-thorne wins when mary-thorne follows B2", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: B2 mary-thorne,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: escape-then-mary-thorne, title: "mary-thorne wins when mary-thorne follows escape", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: escape mary-thorne,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: tigress-as-escape-then-mary-thorne, title: "mary-thorne wins when mary-thorne follows tigress=escape", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: tigress=escape mary-thorne,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: loot-then-mary-thorne, title: "mary-thorne wins when mary-thorne follows loot", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: loot mary-thorne,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: [[0, 1]]}}
  - {id: pirate-then-mary-thorne, title: "pirate wins when mary-thorne follows pirate", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: pirate mary-thorne,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: tigress-as-pirate-then-mary-thorne, title: "tigress=pirate wins when mary-thorne follows tigress=pirate", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: tigress=pirate mary-thorne,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: mermaid-then-mary-thorne, title: "mary-thorne wins when mary-thorne follows mermaid", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: mermaid mary-thorne,
     expect: {winner: 1, next_leader: 1, bonus: 20, alliances: []}}
  - {id: skull-king-then-mary-thorne, title: "skull-king wins when mary-thorne follows skull-king", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: skull-king mary-thorne,
     expect: {winner: 0, next_leader: 0, bonus: 30, alliances: []}}
  - {id: kraken-then-mary-thorne, title: "kraken, then mary-thorne, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: kraken mary-thorne,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: whale-then-mary-thorne, title: "whale, then mary-thorne, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: whale mary-thorne,
     expect: {winner: null, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g5-then-con, title: "con wins when con follows G5", source: expansion booklet as reported,
     cites: [sk.con.beats-pirates], trick: G5 con,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: g14-then-con, title: "con wins when con follows G14", source: expansion booklet as reported,
     cites: [sk.con.beats-pirates], trick: G14 con,
     expect: {winner: 1, next_leader: 1, bonus: 10, alliances: []}}
  - {id: y9-then-con, title: "con wins when con follows Y9", source: expansion booklet as reported,
     cites: [sk.con.beats-pirates], trick: Y9 con,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: b2-then-con, title: "con wins when con follows B2", source: expansion booklet as reported,
     cites: [sk.con.beats-pirates], trick: B2 con,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: escape-then-con, title: "con wins when con follows escape", source: expansion booklet as reported,
     cites: [sk.con.beats-pirates], trick: escape con,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: tigress-as-escape-then-con, title: "con wins when con follows tigress=escape", source: expansion booklet as reported,
     cites: [sk.con.beats-pirates], trick: tigress=escape con,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: loot-then-con, title: "con wins when con follows loot", source: expansion booklet as reported,
     cites: [sk.con.beats-pirates], trick: loot con,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: [[0, 1]]}}
  - {id: pirate-then-con, title: "con wins when con follows pirate", source: expansion booklet as reported,
     cites: [sk.con.beats-pirates], trick: pirate con,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: tigress-as-pirate-then-con, title: "con wins when con follows tigress=pirate", source: expansion booklet as reported,
     cites: [sk.con.beats-pirates], trick: tigress=pirate con,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: mermaid-then-con, title: "mermaid wins when con follows mermaid", source: expansion booklet as reported,
     cites: [sk.con.captured], trick: mermaid con,
     expect: {winner: 0, next_leader: 0, bonus: 30, alliances: []}}
  - {id: skull-king-then-con, title: "skull-king wins when con follows skull-king", source: expansion booklet as reported,
     cites: [sk.con.captured], trick: skull-king con,
     expect: {winner: 0, next_leader: 0, bonus: 30, alliances: []}}
  - {id: kraken-then-con, title: "kraken, then con, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: kraken con,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: whale-then-con, title: "whale, then con, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: whale con,
     expect: {winner: null, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g5-then-plank, title: "G5 wins when plank follows G5", source: expansion booklet as reported,
     cites: [sk.plank.removes-a-pirate], trick: G5 plank,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g14-then-plank, title: "G14 wins when plank follows G14", source: expansion booklet as reported,
     cites: [sk.plank.removes-a-pirate], trick: G14 plank,
     expect: {winner: 0, next_leader: 0, bonus: 10, alliances: []}}
  - {id: y9-then-plank, title: "Y9 wins when plank follows Y9", source: expansion booklet as reported,
     cites: [sk.plank.removes-a-pirate], trick: Y9 plank,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: b2-then-plank, title: "B2 wins when plank follows B2", source: expansion booklet as reported,
     cites: [sk.plank.removes-a-pirate], trick: B2 plank,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: escape-then-plank, title: "escape wins when plank follows escape", source: expansion booklet as reported,
     cites: [sk.plank.removes-a-pirate], trick: escape plank,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: tigress-as-escape-then-plank, title: "tigress=escape wins when plank follows tigress=escape", source: expansion booklet as reported,
     cites: [sk.plank.removes-a-pirate], trick: tigress=escape plank,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: loot-then-plank, title: "loot wins when plank follows loot", source: expansion booklet as reported,
     cites: [sk.plank.removes-a-pirate], trick: loot plank,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: pirate-then-plank, title: "pirate, then plank, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: pirate plank,
     expect: {winner: null, next_leader: 0, bonus: 0, alliances: []}}
  - {id: tigress-as-pirate-then-plank, title: "tigress=pirate wins when plank follows tigress=pirate", source: our reading,
     cites: [sk.plank.removes-a-pirate], trick: tigress=pirate plank,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: mermaid-then-plank, title: "mermaid wins when plank follows mermaid", source: expansion booklet as reported,
     cites: [sk.plank.removes-a-pirate], trick: mermaid plank,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: skull-king-then-plank, title: "skull-king wins when plank follows skull-king", source: expansion booklet as reported,
     cites: [sk.plank.removes-a-pirate], trick: skull-king plank,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: kraken-then-plank, title: "kraken, then plank, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: kraken plank,
     expect: {winner: null, next_leader: 0, bonus: 0, alliances: []}}
  - {id: whale-then-plank, title: "whale, then plank, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: whale plank,
     expect: {winner: null, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g5-then-volley, title: "G5 wins when volley follows G5", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: G5 volley,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g14-then-volley, title: "G14 wins when volley follows G14", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: G14 volley,
     expect: {winner: 0, next_leader: 0, bonus: 10, alliances: []}}
  - {id: y9-then-volley, title: "Y9 wins when volley follows Y9", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: Y9 volley,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: b2-then-volley, title: "B2 wins when volley follows B2", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: B2 volley,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: escape-then-volley, title: "escape wins when volley follows escape", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: escape volley,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: tigress-as-escape-then-volley, title: "tigress=escape wins when volley follows tigress=escape", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: tigress=escape volley,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: loot-then-volley, title: "loot wins when volley follows loot", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: loot volley,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: pirate-then-volley, title: "pirate wins when volley follows pirate", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: pirate volley,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: tigress-as-pirate-then-volley, title: "tigress=pirate wins when volley follows tigress=pirate", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: tigress=pirate volley,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: mermaid-then-volley, title: "mermaid wins when volley follows mermaid", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: mermaid volley,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: skull-king-then-volley, title: "skull-king wins when volley follows skull-king", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: skull-king volley,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: kraken-then-volley, title: "kraken, then volley, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: kraken volley,
     expect: {winner: null, next_leader: 0, bonus: 0, alliances: []}}
  - {id: whale-then-volley, title: "whale, then volley, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: whale volley,
     expect: {winner: null, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g5-then-stingray, title: "G5 wins when stingray follows G5", source: expansion booklet as reported,
     cites: [sk.stingray.lowest-number], trick: G5 stingray,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g14-then-stingray, title: "G14 wins when stingray follows G14", source: expansion booklet as reported,
     cites: [sk.stingray.lowest-number], trick: G14 stingray,
     expect: {winner: 0, next_leader: 0, bonus: 10, alliances: []}}
  - {id: y9-then-stingray, title: "Y9 wins when stingray follows Y9", source: expansion booklet as reported,
     cites: [sk.stingray.lowest-number], trick: Y9 stingray,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: b2-then-stingray, title: "B2 wins when stingray follows B2", source: expansion booklet as reported,
     cites: [sk.stingray.lowest-number], trick: B2 stingray,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: escape-then-stingray, title: "escape, then stingray, is destroyed", source: our reading,
     cites: [sk.trick.destroyed], trick: escape stingray,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: tigress-as-escape-then-stingray, title: "tigress=escape, then stingray, is destroyed", source: our reading,
     cites: [sk.trick.destroyed], trick: tigress=escape stingray,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: loot-then-stingray, title: "loot, then stingray, is destroyed", source: our reading,
     cites: [sk.trick.destroyed], trick: loot stingray,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: pirate-then-stingray, title: "pirate, then stingray, is destroyed", source: our reading,
     cites: [sk.trick.destroyed], trick: pirate stingray,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: tigress-as-pirate-then-stingray, title: "tigress=pirate, then stingray, is destroyed", source: our reading,
     cites: [sk.trick.destroyed], trick: tigress=pirate stingray,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: mermaid-then-stingray, title: "mermaid, then stingray, is destroyed", source: our reading,
     cites: [sk.trick.destroyed], trick: mermaid stingray,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: skull-king-then-stingray, title: "skull-king, then stingray, is destroyed", source: our reading,
     cites: [sk.trick.destroyed], trick: skull-king stingray,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: kraken-then-stingray, title: "kraken, then stingray, is destroyed", source: our reading,
     cites: [sk.trick.destroyed], trick: kraken stingray,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: whale-then-stingray, title: "whale, then stingray, is destroyed", source: our reading,
     cites: [sk.trick.destroyed], trick: whale stingray,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: g5-then-locker, title: "G5 wins when locker follows G5", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: G5 locker,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g14-then-locker, title: "G14 wins when locker follows G14", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: G14 locker,
     expect: {winner: 0, next_leader: 0, bonus: 10, alliances: []}}
  - {id: y9-then-locker, title: "Y9 wins when locker follows Y9", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: Y9 locker,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: b2-then-locker, title: "B2 wins when locker follows B2", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: B2 locker,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: escape-then-locker, title: "escape wins when locker follows escape", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: escape locker,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: tigress-as-escape-then-locker, title: "tigress=escape wins when locker follows tigress=escape", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: tigress=escape locker,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: loot-then-locker, title: "loot wins when locker follows loot", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: loot locker,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: pirate-then-locker, title: "pirate wins when locker follows pirate", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: pirate locker,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: tigress-as-pirate-then-locker, title: "tigress=pirate wins when locker follows tigress=pirate", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: tigress=pirate locker,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: mermaid-then-locker, title: "mermaid wins when locker follows mermaid", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: mermaid locker,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: skull-king-then-locker, title: "skull-king wins when locker follows skull-king", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: skull-king locker,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: kraken-then-locker, title: "kraken, then locker, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: kraken locker,
     expect: {winner: null, next_leader: 0, bonus: 0, alliances: [], locker_bonus: 20}}
  - {id: whale-then-locker, title: "whale, then locker, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: whale locker,
     expect: {winner: null, next_leader: 0, bonus: 0, alliances: [], locker_bonus: 20}}
  - {id: g7x-then-g8x, title: "G8x wins when G8x follows G7x", source: expansion booklet as reported,
     cites: [sk.expansion.sevens-and-eights], trick: G7x G8x,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: g7x-then-g0x-as-14, title: "G0x=14 wins when G0x=14 follows G7x", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: G7x G0x=14,
     expect: {winner: 1, next_leader: 1, bonus: -5, alliances: []}}
  - {id: g7x-then-g0x-as-0, title: "G7x wins when G0x=0 follows G7x", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: G7x G0x=0,
     expect: {winner: 0, next_leader: 0, bonus: -5, alliances: []}}
  - {id: g7x-then-monkey, title: "monkey wins when monkey follows G7x", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: G7x monkey,
     expect: {winner: 1, next_leader: 1, bonus: -5, alliances: []}}
  - {id: g7x-then-mary-thorne, title: "mary-thorne wins when mary-thorne follows G7x", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: G7x mary-thorne,
     expect: {winner: 1, next_leader: 1, bonus: -5, alliances: []}}
  - {id: g7x-then-con, title: "con wins when con follows G7x", source: expansion booklet as reported,
     cites: [sk.con.beats-pirates], trick: G7x con,
     expect: {winner: 1, next_leader: 1, bonus: -5, alliances: []}}
  - {id: g7x-then-plank, title: "G7x wins when plank follows G7x", source: expansion booklet as reported,
     cites: [sk.plank.removes-a-pirate], trick: G7x plank,
     expect: {winner: 0, next_leader: 0, bonus: -5, alliances: []}}
  - {id: g7x-then-volley, title: "G7x wins when volley follows G7x", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: G7x volley,
     expect: {winner: 0, next_leader: 0, bonus: -5, alliances: []}}
  - {id: g7x-then-stingray, title: "G7x wins when stingray follows G7x", source: expansion booklet as reported,
     cites: [sk.stingray.lowest-number], trick: G7x stingray,
     expect: {winner: 0, next_leader: 0, bonus: -5, alliances: []}}
  - {id: g7x-then-locker, title: "G7x wins when locker follows G7x", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: G7x locker,
     expect: {winner: 0, next_leader: 0, bonus: -5, alliances: []}}
  - {id: g8x-then-g0x-as-14, title: "G0x=14 wins when G0x=14 follows G8x", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: G8x G0x=14,
     expect: {winner: 1, next_leader: 1, bonus: 5, alliances: []}}
  - {id: g8x-then-g0x-as-0, title: "G8x wins when G0x=0 follows G8x", source: expansion booklet as reported,
     cites: [sk.expansion.zero-or-fourteen], trick: G8x G0x=0,
     expect: {winner: 0, next_leader: 0, bonus: 5, alliances: []}}
  - {id: g8x-then-monkey, title: "monkey wins when monkey follows G8x", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: G8x monkey,
     expect: {winner: 1, next_leader: 1, bonus: 5, alliances: []}}
  - {id: g8x-then-mary-thorne, title: "mary-thorne wins when mary-thorne follows G8x", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: G8x mary-thorne,
     expect: {winner: 1, next_leader: 1, bonus: 5, alliances: []}}
  - {id: g8x-then-con, title: "con wins when con follows G8x", source: expansion booklet as reported,
     cites: [sk.con.beats-pirates], trick: G8x con,
     expect: {winner: 1, next_leader: 1, bonus: 5, alliances: []}}
  - {id: g8x-then-plank, title: "G8x wins when plank follows G8x", source: expansion booklet as reported,
     cites: [sk.plank.removes-a-pirate], trick: G8x plank,
     expect: {winner: 0, next_leader: 0, bonus: 5, alliances: []}}
  - {id: g8x-then-volley, title: "G8x wins when volley follows G8x", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: G8x volley,
     expect: {winner: 0, next_leader: 0, bonus: 5, alliances: []}}
  - {id: g8x-then-stingray, title: "G8x wins when stingray follows G8x", source: expansion booklet as reported,
     cites: [sk.stingray.lowest-number], trick: G8x stingray,
     expect: {winner: 0, next_leader: 0, bonus: 5, alliances: []}}
  - {id: g8x-then-locker, title: "G8x wins when locker follows G8x", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: G8x locker,
     expect: {winner: 0, next_leader: 0, bonus: 5, alliances: []}}
  - {id: g0x-as-14-then-monkey, title: "monkey wins when monkey follows G0x=14", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: G0x=14 monkey,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: g0x-as-14-then-mary-thorne, title: "mary-thorne wins when mary-thorne follows G0x=14", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: G0x=14 mary-thorne,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: g0x-as-14-then-con, title: "con wins when con follows G0x=14", source: expansion booklet as reported,
     cites: [sk.con.beats-pirates], trick: G0x=14 con,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: g0x-as-14-then-plank, title: "G0x=14 wins when plank follows G0x=14", source: expansion booklet as reported,
     cites: [sk.plank.removes-a-pirate], trick: G0x=14 plank,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g0x-as-14-then-volley, title: "G0x=14 wins when volley follows G0x=14", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: G0x=14 volley,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g0x-as-14-then-stingray, title: "G0x=14 wins when stingray follows G0x=14", source: expansion booklet as reported,
     cites: [sk.stingray.lowest-number], trick: G0x=14 stingray,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g0x-as-14-then-locker, title: "G0x=14 wins when locker follows G0x=14", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: G0x=14 locker,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g0x-as-0-then-monkey, title: "monkey wins when monkey follows G0x=0", source: expansion booklet as reported,
     cites: [sk.monkey.fifteen], trick: G0x=0 monkey,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: g0x-as-0-then-mary-thorne, title: "mary-thorne wins when mary-thorne follows G0x=0", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: G0x=0 mary-thorne,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: g0x-as-0-then-con, title: "con wins when con follows G0x=0", source: expansion booklet as reported,
     cites: [sk.con.beats-pirates], trick: G0x=0 con,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: g0x-as-0-then-plank, title: "G0x=0 wins when plank follows G0x=0", source: expansion booklet as reported,
     cites: [sk.plank.removes-a-pirate], trick: G0x=0 plank,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g0x-as-0-then-volley, title: "G0x=0 wins when volley follows G0x=0", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: G0x=0 volley,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g0x-as-0-then-stingray, title: "G0x=0 wins when stingray follows G0x=0", source: expansion booklet as reported,
     cites: [sk.stingray.lowest-number], trick: G0x=0 stingray,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: g0x-as-0-then-locker, title: "G0x=0 wins when locker follows G0x=0", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: G0x=0 locker,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: monkey-then-mary-thorne, title: "mary-thorne wins when mary-thorne follows monkey", source: expansion booklet as reported,
     cites: [sk.mary.sixth-pirate], trick: monkey=green mary-thorne,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: monkey-then-con, title: "con wins when con follows monkey", source: expansion booklet as reported,
     cites: [sk.con.beats-pirates], trick: monkey=green con,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: monkey-then-plank, title: "monkey wins when plank follows monkey", source: expansion booklet as reported,
     cites: [sk.plank.removes-a-pirate], trick: monkey=green plank,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: monkey-then-volley, title: "monkey wins when volley follows monkey", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: monkey=green volley,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: monkey-then-stingray, title: "monkey wins when stingray follows monkey", source: expansion booklet as reported,
     cites: [sk.stingray.lowest-number], trick: monkey=green stingray,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: monkey-then-locker, title: "monkey wins when locker follows monkey", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: monkey=green locker,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: mary-thorne-then-con, title: "con wins when con follows mary-thorne", source: expansion booklet as reported,
     cites: [sk.con.beats-pirates], trick: mary-thorne con,
     expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}}
  - {id: mary-thorne-then-plank, title: "mary-thorne, then plank, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: mary-thorne plank,
     expect: {winner: null, next_leader: 0, bonus: 0, alliances: []}}
  - {id: mary-thorne-then-volley, title: "mary-thorne wins when volley follows mary-thorne", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: mary-thorne volley,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: mary-thorne-then-stingray, title: "mary-thorne, then stingray, is destroyed", source: our reading,
     cites: [sk.trick.destroyed], trick: mary-thorne stingray,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: mary-thorne-then-locker, title: "mary-thorne wins when locker follows mary-thorne", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: mary-thorne locker,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: con-then-plank, title: "con wins when plank follows con", source: expansion booklet as reported,
     cites: [sk.plank.removes-a-pirate], trick: con plank,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: con-then-volley, title: "con wins when volley follows con", source: expansion booklet as reported,
     cites: [sk.volley.second-card], trick: con volley,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: con-then-stingray, title: "con, then stingray, is destroyed", source: our reading,
     cites: [sk.trick.destroyed], trick: con stingray,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: con-then-locker, title: "con wins when locker follows con", source: expansion booklet as reported,
     cites: [sk.locker.removes-creatures], trick: con locker,
     expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}}
  - {id: plank-then-volley, title: "plank, then volley, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: plank volley,
     expect: {winner: null, next_leader: 0, bonus: 0, alliances: []}}
  - {id: plank-then-stingray, title: "plank, then stingray, is destroyed", source: our reading,
     cites: [sk.trick.destroyed], trick: plank stingray,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: plank-then-locker, title: "plank, then locker, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: plank locker,
     expect: {winner: null, next_leader: 0, bonus: 0, alliances: []}}
  - {id: volley-then-stingray, title: "volley, then stingray, is destroyed", source: our reading,
     cites: [sk.trick.destroyed], trick: volley stingray,
     expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}}
  - {id: volley-then-locker, title: "volley, then locker, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: volley locker,
     expect: {winner: null, next_leader: 0, bonus: 0, alliances: []}}
  - {id: stingray-then-locker, title: "stingray, then locker, is destroyed", source: expansion booklet as reported,
     cites: [sk.trick.destroyed], trick: stingray locker,
     expect: {winner: null, next_leader: 0, bonus: 0, alliances: [], locker_bonus: 20}}
