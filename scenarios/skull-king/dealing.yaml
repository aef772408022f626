# The deck, the size of the table, the size of the hands and who opens a round.
format: 1
game: skull-king
cases:
  - id: basic-deck-has-seventy-cards
    title: Four suits of 14 and 14 special cards make the basic deck
    source: guide 2
    cites: [sk.deal.deck, sk.deal.hand-size]
    start: {players: 4}
    steps:
      - expect: {deck_size: 70, hand_sizes: [1, 1, 1, 1], totals: [0, 0, 0, 0]}
      - deal: {hands: [G1, P14, Y7, B14]}
    expect: {round: 1, hands: [G1, P14, Y7, B14]}

  - id: every-special-card-can-be-dealt
    title: Five escapes, five pirates, two Mermaids, the Tigress and the Skull King are all in the deck
    source: guide 2
    cites: [sk.deal.deck]
    start: {players: 2, round: 7}
    steps:
      - try: {deal: {hands: [escape escape escape escape escape mermaid mermaid, pirate pirate pirate pirate pirate tigress skull-king]}}
        refused: false
      - try: {deal: {hands: [escape escape escape escape escape escape mermaid, pirate pirate pirate pirate pirate tigress skull-king]}}
        refused: sk.deal.deck
      - try: {deal: {hands: [escape escape escape escape escape pirate mermaid, pirate pirate pirate pirate pirate tigress skull-king]}}
        refused: sk.deal.deck

  - id: add-ons-stay-in-the-box
    title: Loot, the Kraken and the Whale are not dealt in the basic game
    source: guide 2
    cites: [sk.deal.add-ons]
    start: {players: 2}
    steps:
      - try: {deal: {hands: [loot, G1]}}
        refused: sk.deal.add-ons
      - try: {deal: {hands: [kraken, G1]}}
        refused: sk.deal.add-ons
      - try: {deal: {hands: [whale, G1]}}
        refused: sk.deal.add-ons
      - try: {deal: {hands: [escape, G1]}}
        refused: false

  - id: loot-added-alone
    title: Loot can be added without the sea creatures
    source: guide 4.2.1
    cites: [sk.deal.add-ons]
    rules: {loot: true}
    start: {players: 2}
    steps:
      - expect: {deck_size: 72}
      - try: {deal: {hands: [loot, loot]}}
        refused: false
      - try: {deal: {hands: [loot, kraken]}}
        refused: sk.deal.add-ons

  - id: kraken-added-alone
    title: The Kraken can be added on its own
    source: guide 4.2.1
    cites: [sk.deal.add-ons]
    rules: {kraken: true}
    start: {players: 2}
    steps:
      - expect: {deck_size: 71}
      - try: {deal: {hands: [kraken, G1]}}
        refused: false
      - try: {deal: {hands: [kraken, whale]}}
        refused: sk.deal.add-ons

  - id: whale-added-alone
    title: The Whale can be added on its own
    source: guide 4.2.1
    cites: [sk.deal.add-ons]
    rules: {whale: true}
    start: {players: 2}
    steps:
      - expect: {deck_size: 71}
      - try: {deal: {hands: [whale, G1]}}
        refused: false
      - try: {deal: {hands: [whale, loot]}}
        refused: sk.deal.add-ons

  - id: advanced-deck-has-all-four-add-ons
    title: The advanced game has 74 cards
    source: guide 2
    cites: [sk.deal.add-ons]
    rules: {preset: advanced}
    start: {players: 4}
    steps:
      - expect: {deck_size: 74}
      - deal: {hands: [loot, loot, kraken, whale]}

  - id: one-player-is-too-few
    title: The game cannot be played alone
    source: guide 1
    cites: [sk.deal.players]
    start: {players: 1}
    refused: sk.deal.players

  - id: two-players-are-enough
    title: Two may play, and by the guide they have no third hand
    source: guide 1
    cites: [sk.deal.hand-size]
    start: {players: 2}
    steps:
      - expect: {hand_sizes: [1, 1]}
      - deal: {hands: [G1, G2]}

  - id: nine-players-are-too-many
    title: There is no ninth seat
    source: guide 1
    cites: [sk.deal.players]
    start: {players: 9}
    refused: sk.deal.players

  - id: eight-players-are-allowed
    title: Eight may play
    source: guide 1
    cites: [sk.deal.hand-size]
    start: {players: 8}
    steps:
      - deal: {hands: [G1, G2, G3, G4, G5, G6, G7, G8]}
    expect: {to_act: [0, 1, 2, 3, 4, 5, 6, 7]}

  - id: round-three-has-three-tricks
    title: Round 3 deals three cards and so lasts three tricks
    source: guide 3
    cites: [sk.deal.hand-size, sk.score.round-ends]
    start: {players: 2, round: 3}
    steps:
      - deal: {hands: [G1 G2 G3, G4 G5 G6]}
      - 0 bid 0
      - 1 bid 3
      - 0 play G1
      - 1 play G4
      - 1 play G5
      - 0 play G2
      - expect: {over: false, scores: null}
      - 1 play G6
      - 0 play G3
    expect: {over: true, won: [0, 3], scores: [30, 60], hand_sizes: [4, 4]}

  - id: hands-match-the-round
    title: In round 2 every player gets two cards, no more and no fewer
    source: guide 4.1
    cites: [sk.deal.hand-size]
    start: {players: 2, round: 2}
    steps:
      - try: {deal: {hands: [G1, G3]}}
        refused: sk.deal.hand-size
      - try: {deal: {hands: [G1 G2 G5, G3 G4 G6]}}
        refused: sk.deal.hand-size
      - try: {deal: {hands: [G1 G2, G3]}}
        refused: sk.deal.hand-size
      - try: {deal: {hands: [G1 G2, G3 G4, G5 G6]}}
        refused: true
      - try: {deal: {hands: [G1 G2, G3 G4]}}
        refused: false

  - id: seven-players-use-the-whole-deck
    title: Seven players get ten cards each from 70
    source: guide 4.1
    cites: [sk.deal.hand-size]
    start: {players: 7, round: 10}
    steps:
      - expect: {hand_sizes: [10, 10, 10, 10, 10, 10, 10]}
      - deal:
          hands:
            - G1 G2 G3 G4 G5 G6 G7 G8 G9 G10
            - P1 P2 P3 P4 P5 P6 P7 P8 P9 P10
            - Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10
            - B1 B2 B3 B4 B5 B6 B7 B8 B9 B10
            - G11 G12 G13 G14 P11 P12 P13 P14 mermaid mermaid
            - Y11 Y12 Y13 Y14 B11 B12 B13 B14 tigress skull-king
            - escape escape escape escape escape pirate pirate pirate pirate pirate

  - id: eight-players-get-eight-from-seventy
    title: In round 9 the basic deck gives eight players eight cards each
    source: guide 4.1
    cites: [sk.deal.short, sk.bid.range]
    start: {players: 8, round: 9}
    steps:
      - expect: {hand_sizes: [8, 8, 8, 8, 8, 8, 8, 8]}
      - try: {deal: {hands: [G1, G2, G3, G4, G5, G6, G7, G8]}}
        refused: sk.deal.short
      - deal:
          hands:
            - G1 G2 G3 G4 G5 G6 G7 G8
            - P1 P2 P3 P4 P5 P6 P7 P8
            - Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8
            - B1 B2 B3 B4 B5 B6 B7 B8
            - G9 G10 G11 G12 G13 G14 mermaid mermaid
            - P9 P10 P11 P12 P13 P14 pirate pirate
            - Y9 Y10 Y11 Y12 Y13 Y14 escape escape
            - B9 B10 B11 B12 B13 B14 tigress skull-king
      - expect: {undealt: escape escape escape pirate pirate pirate}
      - try: 0 bid 9
        refused: sk.bid.range
      - try: 0 bid 8
        refused: false

  - id: eight-players-get-eight-from-seventy-one
    title: One more card in the deck is still too few for a ninth each
    source: guide 4.1
    cites: [sk.deal.short]
    rules: {kraken: true}
    start: {players: 8, round: 10}
    steps:
      - deal:
          hands:
            - G1 G2 G3 G4 G5 G6 G7 G8
            - P1 P2 P3 P4 P5 P6 P7 P8
            - Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8
            - B1 B2 B3 B4 B5 B6 B7 B8
            - G9 G10 G11 G12 G13 G14 mermaid mermaid
            - P9 P10 P11 P12 P13 P14 pirate pirate
            - Y9 Y10 Y11 Y12 Y13 Y14 escape escape
            - B9 B10 B11 B12 B13 B14 tigress kraken
    expect: {round: 10}

  - id: eight-players-get-nine-from-seventy-two
    title: With the two Loots there are nine cards for each of eight
    source: guide 4.1
    cites: [sk.deal.short]
    rules: {loot: true}
    start: {players: 8, round: 10}
    steps:
      - expect: {hand_sizes: [9, 9, 9, 9, 9, 9, 9, 9]}
      - deal:
          hands:
            - G1 G2 G3 G4 G5 G6 G7 G8 G9
            - P1 P2 P3 P4 P5 P6 P7 P8 P9
            - Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9
            - B1 B2 B3 B4 B5 B6 B7 B8 B9
            - G10 G11 G12 G13 G14 mermaid mermaid loot loot
            - P10 P11 P12 P13 P14 pirate pirate pirate pirate
            - Y10 Y11 Y12 Y13 Y14 escape escape escape escape
            - B10 B11 B12 B13 B14 tigress skull-king pirate escape

  - id: eight-players-get-nine-from-seventy-four
    title: The advanced deck gives eight players nine cards in round 10
    source: guide 4.1
    cites: [sk.deal.short]
    rules: {preset: advanced}
    start: {players: 8, round: 10}
    steps:
      - expect: {hand_sizes: [9, 9, 9, 9, 9, 9, 9, 9]}
      - deal:
          hands:
            - G1 G2 G3 G4 G5 G6 G7 G8 G9
            - P1 P2 P3 P4 P5 P6 P7 P8 P9
            - Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9
            - B1 B2 B3 B4 B5 B6 B7 B8 B9
            - G10 G11 G12 G13 G14 mermaid mermaid kraken whale
            - P10 P11 P12 P13 P14 pirate pirate pirate pirate
            - Y10 Y11 Y12 Y13 Y14 escape escape escape escape
            - B10 B11 B12 B13 B14 tigress skull-king pirate escape

  - id: eight-players-stop-at-eight-cards
    title: The 2024 limit holds even when nine cards each would fit
    source: 2024 rulebook
    cites: [sk.deal.eight-cards]
    rules: {preset: advanced, eight-player-hand: eight}
    start: {players: 8, round: 9}
    steps:
      - expect: {hand_sizes: [8, 8, 8, 8, 8, 8, 8, 8]}
      - deal:
          hands:
            - G1 G2 G3 G4 G5 G6 G7 G8
            - P1 P2 P3 P4 P5 P6 P7 P8
            - Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8
            - B1 B2 B3 B4 B5 B6 B7 B8
            - G9 G10 G11 G12 G13 G14 mermaid mermaid
            - P9 P10 P11 P12 P13 P14 pirate pirate
            - Y9 Y10 Y11 Y12 Y13 Y14 escape escape
            - B9 B10 B11 B12 B13 B14 kraken whale

  - id: seven-players-pass-eight-cards
    title: The 2024 limit is for eight players only
    source: 2024 rulebook
    cites: [sk.deal.hand-size]
    rules: {eight-player-hand: eight}
    start: {players: 7, round: 9}
    steps:
      - expect: {hand_sizes: [9, 9, 9, 9, 9, 9, 9]}
      - deal:
          hands:
            - G1 G2 G3 G4 G5 G6 G7 G8 G9
            - P1 P2 P3 P4 P5 P6 P7 P8 P9
            - Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9
            - B1 B2 B3 B4 B5 B6 B7 B8 B9
            - G10 G11 G12 G13 G14 P10 P11 P12 P13
            - Y10 Y11 Y12 Y13 Y14 B10 B11 B12 B13
            - P14 B14 mermaid mermaid pirate pirate pirate escape escape

  - id: opener-moves-left-whoever-won
    title: Round 2 is opened by the next seat, not by the last trick's winner
    source: guide 4.1
    cites: [sk.deal.opener]
    start: {players: 3}
    steps:
      - deal: {hands: [G1, G2, G3]}
      - 0 bid 0
      - 1 bid 0
      - 2 bid 1
      - expect: {turn: 0}
      - 0 play G1
      - 1 play G2
      - 2 play G3
      - deal: {hands: [P1 P2, P3 P4, P5 P6]}
      - 0 bid 0
      - 1 bid 0
      - 2 bid 2
      - try: 2 play P5
        refused: sk.play.in-turn
      - try: 0 play P1
        refused: sk.play.in-turn
      - try: 1 play P3
        refused: false
    expect: {round: 2, turn: 1}

  - id: opener-comes-round-again
    title: With three players, round 4 is opened by the first seat once more
    source: guide 4.1
    cites: [sk.deal.opener]
    start: {players: 3, round: 4}
    steps:
      - deal: {hands: [G1 G2 G3 G4, P1 P2 P3 P4, Y1 Y2 Y3 Y4]}
      - 0 bid 4
      - 1 bid 0
      - 2 bid 0
    expect: {turn: 0}

  - id: no-deal-in-mid-round
    title: The cards are dealt again only when the hands are empty
    source: guide 4.3
    cites: [sk.score.round-ends]
    setup: {hands: [G1, G2], bids: [0, 1]}
    steps:
      - 0 play G1
      - try: {deal: {hands: [P1 P2, P3 P4]}}
        refused: sk.score.round-ends
      - 1 play G2
      - try: {deal: {hands: [P1 P2, P3 P4]}}
        refused: false

  - id: round-five-deals-five
    title: Round 5 deals five cards
    source: guide 4.1
    cites: [sk.deal.hand-size]
    start: {players: 2, round: 5}
    steps:
      - deal: {hands: [G1 G2 G3 G4 G5, P1 P2 P3 P4 P5]}
    expect: {round: 5}

  - id: round-eight-gives-eight-players-eight
    title: Round 8 is dealt in full to eight players, though nine each would fit
    source: guide 4.1
    cites: [sk.deal.hand-size]
    rules: {preset: advanced}
    start: {players: 8, round: 8}
    steps:
      - deal:
          hands:
            - G1 G2 G3 G4 G5 G6 G7 G8
            - P1 P2 P3 P4 P5 P6 P7 P8
            - Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8
            - B1 B2 B3 B4 B5 B6 B7 B8
            - G9 G10 G11 G12 G13 G14 mermaid mermaid
            - P9 P10 P11 P12 P13 P14 pirate pirate
            - Y9 Y10 Y11 Y12 Y13 Y14 escape escape
            - B9 B10 B11 B12 B13 B14 tigress skull-king
    expect: {round: 8}

  - id: game-resumed-with-its-totals
    title: A game picked up in round 2 keeps the totals of round 1
    source: guide 4.4
    cites: [sk.score.round-ends]
    start: {players: 2, round: 2, totals: [20, -10]}
    steps:
      - deal: {hands: [G1 G2, G3 G4]}
      - 0 bid 0
      - 1 bid 2
      - 1 play G3
      - 0 play G1
      - 1 play G4
      - 0 play G2
    expect: {totals: [40, 30]}

  - id: kraken-dealt-as-an-add-on
    title: A deal with the Kraken rests on the agreement to add it
    source: guide 4.2.1
    cites: [sk.deal.add-ons]
    rules: {kraken: true}
    start: {players: 2}
    steps:
      - deal: {hands: [kraken, G1]}
    expect: {hands: [kraken, G1]}
