# From the deal to the first lead, and the two calls.
format: 1
game: tichu
cases:
  - id: eight-cards-then-six
    title: The last six cards come when everyone has decided on Grand Tichu
    source: guide
    cites: [tichu.deal.teams, tichu.deal.eight-then-six, tichu.call.grand]
    start: {players: 4}
    steps:
      - expect: {phase: deal, round: 1, totals: [0, 0], to_act: []}
      - deal: &deal
          hands: &hands
            - mahjong G2 S3 G4 S5 G6 S7 G8 S9 G10 SJ GQ SK GA
            - dog S2 G3 S4 G5 S6 G7 S8 G9 S10 GJ SQ GK SA
            - phoenix B2 R3 B4 R5 B6 R7 B8 R9 B10 RJ BQ RK BA
            - dragon R2 B3 R4 B5 R6 B7 R8 B9 R10 BJ RQ BK RA
      - expect:
          phase: grand
          teams: [0, 1, 0, 1]
          sees: [[0], [1], [2], [3]]
          to_act: [0, 1, 2, 3]
          hands:
            - mahjong G2 S3 G4 S5 G6 S7 G8
            - dog S2 G3 S4 G5 S6 G7 S8
            - phoenix B2 R3 B4 R5 B6 R7 B8
            - dragon R2 B3 R4 B5 R6 B7 R8
      - 2 no-grand
      - 0 grand
      - 3 no-grand
      - expect: {hand_sizes: [8, 8, 8, 8], to_act: [1], turn: null}
      - {try: 0 exchange G2 S3 G4, refused: tichu.exchange.one-each}
      - 1 no-grand
      - expect: {phase: exchange, hand_sizes: [14, 14, 14, 14], calls: [grand, none, none, none]}
      - {try: 0 exchange G2 S3 G4, refused: false}

  - id: a-deal-is-the-whole-deck
    title: Each hand gets fourteen cards, and no card is dealt twice
    source: guide
    cites: [tichu.deal.eight-then-six]
    start: {players: 4}
    steps:
      - try:
          deal:
            hands:
              - mahjong G2 S3 G4 S5 G6 S7 G8 S9 G10 SJ GQ SK
              - dog S2 G3 S4 G5 S6 G7 S8 G9 S10 GJ SQ GK SA GA
              - phoenix B2 R3 B4 R5 B6 R7 B8 R9 B10 RJ BQ RK BA
              - dragon R2 B3 R4 B5 R6 B7 R8 B9 R10 BJ RQ BK RA
        refused: tichu.deal.eight-then-six
      - try:
          deal:
            hands:
              - mahjong G2 S3 G4 S5 G6 S7 G8 S9 G10 SJ GQ SK SA
              - dog S2 G3 S4 G5 S6 G7 S8 G9 S10 GJ SQ GK SA
              - phoenix B2 R3 B4 R5 B6 R7 B8 R9 B10 RJ BQ RK BA
              - dragon R2 B3 R4 B5 R6 B7 R8 B9 R10 BJ RQ BK RA
        refused: tichu.deal.eight-then-six
      - deal: *deal
      - {try: {deal: *deal}, refused: true}

  - id: grand-is-decided-once
    title: Grand Tichu cannot be taken up after declining, or withdrawn
    source: guide, BGA
    cites: [tichu.call.grand]
    start: {players: 4}
    steps:
      - deal: *deal
      - {try: 0 grand, refused: false}
      - 0 no-grand
      - {try: 0 grand, refused: tichu.call.grand}
      - 1 grand
      - {try: 1 no-grand, refused: tichu.call.grand}
      - 2 no-grand
      - 3 no-grand
      - {try: 3 grand, refused: tichu.call.grand}

  - id: no-tichu-on-top-of-grand
    title: A Grand Tichu caller cannot add a Tichu
    source: BGA
    cites: [tichu.call.once, tichu.call.tichu]
    start: {players: 4}
    steps:
      - deal: *deal
      - 0 grand
      - 1 no-grand
      - 2 no-grand
      - 3 no-grand
      - {try: 0 tichu, refused: tichu.call.once}
      - 1 tichu
      - {try: 1 tichu, refused: tichu.call.once}
      - expect: {phase: exchange, calls: [grand, tichu, none, none]}

  - id: tichu-on-the-first-eight-cards
    title: Tichu may come at any time before one's first card, and settles the question of Grand Tichu
    source: rulebook
    cites: [tichu.call.tichu]
    start: {players: 4}
    steps:
      - deal: *deal
      - 1 tichu
      - {try: 1 grand, refused: true}
      - expect: {calls: [none, tichu, none, none], to_act: [0, 2, 3]}

  - id: tichu-until-ones-own-first-card
    title: A pass leaves the call open, even out of turn, and a card closes it
    source: guide, rulebook
    cites: [tichu.call.tichu]
    setup: {hands: [G3 G2, G4 S2, G5 S3, G6 S4], turn: 0}
    steps:
      - {try: 0 tichu, refused: false}
      - 0 play G3
      - {try: 0 tichu, refused: tichu.call.tichu}
      - 1 pass
      - 1 tichu
      - expect: {calls: [none, tichu, none, none], turn: 2}

  - id: a-bomb-closes-the-call
    title: A bomb out of turn is a first card too
    source: guide
    cites: [tichu.call.tichu]
    setup: {hands: [G3 G2, G4, G5, 9 9 9 9 S4], turn: 0}
    steps:
      - 0 play G3
      - {try: 3 tichu, refused: false}
      - 3 play 9 9 9 9
      - {try: 3 tichu, refused: tichu.call.tichu}

  - id: the-dog-closes-the-call
    title: The Dog is a first card too
    source: guide
    cites: [tichu.call.tichu]
    setup: {hands: [dog G2, G4, G5, S4], turn: 0}
    steps:
      - 0 play dog
      - {try: 0 tichu, refused: tichu.call.tichu}
      - {try: 2 tichu, refused: false}

  - id: one-card-to-each-other-player
    title: Everyone gives three cards, and gets three only when all have given
    source: guide
    cites: [tichu.exchange.one-each, tichu.trick.from-hand]
    setup: {phase: exchange, hands: [mahjong G2 G3 G4, S5 S6 S7 SA, B8 B9 B10 BA, RJ RQ RK RA]}
    steps:
      - {try: 0 exchange G2 G3, refused: tichu.exchange.one-each}
      - {try: 0 exchange G2 G3 G4 mahjong, refused: tichu.exchange.one-each}
      - {try: 0 exchange G2 G2 G3, refused: true}
      - {try: 0 exchange G2 G3 SA, refused: tichu.trick.from-hand}
      - 0 exchange G2 G3 G4
      - {try: 0 exchange G2 G3 G4, refused: tichu.exchange.one-each}
      - {try: 1 exchange G2 S6 S7, refused: tichu.trick.from-hand}
      - 3 exchange RJ RQ RK
      - 1 exchange S5 S6 S7
      - expect: {to_act: [2]}
      - {try: 0 play mahjong, refused: tichu.exchange.one-each}
      - 2 exchange B8 B9 B10
      - expect: {phase: play, hands: [mahjong S7 B9 RJ, G2 SA B10 RQ, G3 S5 BA RK, G4 S6 B8 RA]}
      - {try: 0 exchange S7 B9 RJ, refused: tichu.exchange.one-each}
      - {try: 0 play mahjong, refused: false}

  - id: the-lead-travels-with-the-mah-jong
    title: Whoever is given the Mah Jong leads
    source: guide, rulebook
    cites: [tichu.mahjong.leads]
    setup: {phase: exchange, hands: [mahjong G2 G3 G4, S5 S6 S7 SA, B8 B9 B10 BA, RJ RQ RK RA]}
    steps:
      - 0 exchange G2 G3 mahjong
      - 1 exchange S5 S6 S7
      - 2 exchange B8 B9 B10
      - 3 exchange RJ RQ RK
      - expect: {turn: 3}
      - {try: 0 play G4, refused: true}
      - {try: 3 play RA, refused: false}

  - id: a-whole-round
    title: All 56 cards are played out, the teams share 100 points, and the next deal follows
    source: guide
    cites: [tichu.score.cards, tichu.score.last-hand, tichu.score.last-tricks, tichu.score.grand, tichu.score.tichu]
    start: {players: 4}
    steps:
      - deal: *deal
      - 0 grand
      - 1 no-grand
      - 2 no-grand
      - 3 no-grand
      - 0 exchange 2 3 4
      - 1 exchange 2 3 4
      - 2 exchange 2 3 4
      - 3 exchange 2 3 4
      - 3 tichu
      - 0 play mahjong 2 3 4 5 6 7 8 9 10 J Q K A
      - 1 pass
      - 2 pass
      - 3 pass
      - 0 collect
      - 1 play 2 3 4 5 6 7 8 9 10 J Q K A
      - 2 pass
      - 3 pass
      - 1 collect
      - 1 play dog
      - 3 play dragon
      - 2 pass
      - 3 give 2
      - 3 play 2 3 4 5 6 7 8 9 10 J Q K A
      # Seat 0 has its own 25 and the Dragon from seat 2's pile; seat 2's hand is worth 25 - 25.
      - expect: {over: true, out: [0, 1, 3], card_scores: [50, 50], scores: [250, -50], totals: [250, -50]}
      - {try: 2 play phoenix, refused: true}
      - deal: *deal
      - expect: {round: 2, phase: grand, over: false, calls: [none, none, none, none], out: [], totals: [250, -50]}

  - id: two-cannot-play-tichu
    title: Tichu needs at least three players
    source: guide
    cites: [tichu.deal.teams]
    start: {players: 2}
    refused: tichu.deal.teams

  - id: nothing-is-played-before-its-time
    title: Play waits for the deal and for Grand Tichu, and no card is left undealt
    source: guide
    cites: [tichu.deal.eight-then-six, tichu.call.grand]
    start: {players: 4}
    steps:
      - {try: 0 tichu, refused: tichu.deal.eight-then-six}
      - try:
          deal:
            hands: *hands
            undealt: G2
        refused: tichu.deal.eight-then-six
      - deal: *deal
      - {try: 0 play mahjong, refused: tichu.call.grand}
      - {try: 0 tichu, refused: false}

  - id: no-deal-after-the-game
    title: A finished game takes no further deal
    source: guide
    cites: [tichu.game.target]
    setup: {hands: ["", "", GK, G4], turn: 2, out: [0, 1], totals: [995, 0]}
    steps:
      - 2 play GK
      - {try: {deal: *deal}, refused: tichu.game.target}
