# The end of a round and of the game.
format: 1
game: tichu
cases:
  - id: what-each-card-is-worth
    title: Fives, tens, Kings, the Dragon and the Phoenix count, and no other card does
    source: guide, rulebook
    cites: [tichu.score.cards]
    setup:
      hands: ["", "", S2, S3]
      turn: 2
      out: [0, 1]
      taken: [G5 mahjong dog G2 G3 G4 G6 G7 G8 G9 GJ GQ GA, G10 GK, dragon, phoenix]
    steps:
      - expect: {points: [5, 20, 25, -25]}
      - 2 play S2
      - expect: {over: true, double_victory: false, card_scores: [5, 20]}

  - id: last-tricks-go-to-an-opponent-who-was-first
    title: The last player's pile goes to the first out
    source: guide
    cites: [tichu.score.last-tricks]
    setup: {hands: ["", "", S2, S3], turn: 2, out: [0, 1], taken: {3: GK G5}}
    steps:
      - 2 play S2
      - expect: {scores: [15, 0]}

  - id: last-tricks-go-to-a-partner-who-was-first
    title: The pile stays in the team when the last player's partner was first
    source: guide
    cites: [tichu.score.last-tricks]
    setup: {hands: ["", "", S2, S3], turn: 2, out: [1, 0], taken: {3: GK G5}}
    steps:
      - 2 play S2
      - expect: {scores: [0, 15]}

  - id: last-hand-goes-to-the-opponents
    title: The last player's hand goes to the other team, even if the partner was first
    source: guide
    cites: [tichu.score.last-hand]
    setup: {hands: ["", "", S2, GK G5 dragon], turn: 2, out: [1, 0]}
    steps:
      - 2 play S2
      - expect: {scores: [40, 0]}

  - id: last-hand-with-the-phoenix
    title: A Phoenix left in the last hand costs the other team 25
    source: guide
    cites: [tichu.score.last-hand, tichu.score.cards]
    setup: {hands: [phoenix, "", "", S2], turn: 3, out: [2, 1]}
    steps:
      - 3 play S2
      - expect: {scores: [0, -25]}

  - id: the-round-ends-at-once
    title: The last player cannot answer the third player's last card, even with a bomb
    source: FAQ
    cites: [tichu.round.ends]
    setup: {hands: ["", "", GK, 4 4 4 4 GA], turn: 2, out: [1, 0]}
    steps:
      - 2 play GK
      - expect: {over: true, scores: [10, 0], turn: null}
      - {try: 3 play 4 4 4 4, refused: tichu.round.ends}
      - {try: 3 play GA, refused: tichu.round.ends}

  - id: the-round-goes-on-with-two-left
    title: The second player's last card can be answered
    source: guide
    cites: [tichu.round.going-out]
    setup: {hands: [G2, "", GK, 4 4 4 4 GA], turn: 2, out: [1]}
    steps:
      - 2 play GK
      - expect: {over: false, out: [1, 2]}
      - {try: 3 play 4 4 4 4, refused: false}

  - id: double-victory-ignores-the-cards
    title: Partners out first and second score 200, whatever the piles hold
    source: guide
    cites: [tichu.score.double-victory]
    setup: {hands: [G2, "", G3, G4], turn: 3, out: [1], taken: {0: dragon GK, 1: G5}}
    steps:
      - 3 play G4
      - expect: {over: true, double_victory: true, scores: [0, 200]}

  - id: double-victory-with-the-dragon
    title: No trick is given after a double victory
    source: guide, BSW
    cites: [tichu.score.double-victory]
    setup: {hands: ["", G2, dragon, G4], turn: 2, out: [0]}
    steps:
      - 2 play dragon
      - expect: {over: true, scores: [200, 0]}
      - {try: 2 give 1, refused: tichu.score.double-victory}

  - id: double-victory-keeps-the-calls
    title: Calls are scored on top of a double victory
    source: guide, BSW
    cites: [tichu.score.double-victory, tichu.score.grand, tichu.score.tichu]
    setup: {hands: ["", G2, G3, G4], turn: 2, out: [0], calls: {0: grand, 1: tichu}}
    steps:
      - 2 play G3
      - expect: {card_scores: [200, 0], scores: [400, -100]}

  - id: tichu-made
    title: A Tichu caller who goes out first wins 100
    source: guide
    cites: [tichu.score.tichu]
    setup: {hands: ["", "", G5, G4], turn: 2, out: [1, 0], calls: {1: tichu}}
    steps:
      - 2 play G5
      - expect: {scores: [5, 100]}

  - id: tichu-lost-to-an-opponent
    title: A Tichu caller who goes out second loses 100
    source: guide
    cites: [tichu.score.tichu]
    setup: {hands: ["", "", G5, G4], turn: 2, out: [0, 1], calls: {1: tichu}}
    steps:
      - 2 play G5
      - expect: {scores: [5, -100]}

  - id: tichu-lost-to-the-partner
    title: The partner going out first loses the call, even in a double victory
    source: guide
    cites: [tichu.score.tichu]
    setup: {hands: ["", G2, G3, G4], turn: 2, out: [0], calls: {2: tichu}}
    steps:
      - 2 play G3
      - expect: {scores: [100, 0]}

  - id: grand-made
    title: A Grand Tichu caller who goes out first wins 200
    source: guide
    cites: [tichu.score.grand]
    setup: {hands: ["", "", G5, G4], turn: 2, out: [1, 0], calls: {1: grand}}
    steps:
      - 2 play G5
      - expect: {scores: [5, 200]}

  - id: grand-lost-to-the-partner
    title: Grand Tichu loses 200 when the partner is first
    source: guide
    cites: [tichu.score.grand]
    setup: {hands: ["", "", G5, G4], turn: 2, out: [1, 0], calls: {3: grand}}
    steps:
      - 2 play G5
      - expect: {scores: [5, -200]}

  - id: passing-the-target-wins
    title: The first team past 1000 wins, and nothing more is dealt
    source: guide
    cites: [tichu.game.target]
    setup: {hands: ["", "", GK, G4], turn: 2, out: [0, 1], totals: [995, 900]}
    steps:
      - expect: {game_over: false, winners: []}
      - 2 play GK
      - expect: {totals: [1005, 900], game_over: true, winners: [0]}
      - {try: 3 play G4, refused: true}

  - id: short-of-the-target-plays-on
    title: At 995 the game goes on
    source: guide
    cites: [tichu.score.cards]
    setup: {hands: ["", "", GK, G4], turn: 2, out: [0, 1], totals: [985, 900]}
    steps:
      - 2 play GK
      - expect: {totals: [995, 900], game_over: false, winners: [], phase: deal}

  - id: a-lost-call-keeps-a-team-short
    title: The target is tested after the calls are scored
    source: guide
    cites: [tichu.score.tichu]
    setup: {hands: ["", "", GK, G4], turn: 2, out: [0, 1], totals: [995, 900], calls: {2: tichu}}
    steps:
      - 2 play GK
      - expect: {totals: [905, 900], game_over: false}

  - id: both-teams-pass-the-target
    title: When both pass 1000 together, the higher total wins
    source: guide
    cites: [tichu.game.both-reach]
    setup: {hands: ["", "", GK, G4], turn: 2, out: [0, 1], totals: [995, 985], taken: {1: dragon}}
    steps:
      - 2 play GK
      - expect: {totals: [1005, 1010], game_over: true, winners: [1]}
