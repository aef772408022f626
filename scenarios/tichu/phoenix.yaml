# The Phoenix, alone and as a wild card.
format: 1
game: tichu
cases:
  - id: phoenix-led-alone
    title: Led alone, the Phoenix ranks 1.5
    source: rulebook
    cites: [tichu.phoenix.single]
    combo: phoenix
    expect: {valid: true, kind: single, length: 1, rank: 1.5}

  - id: phoenix-in-a-pair
    title: The Phoenix makes a pair with a 2
    source: rulebook
    cites: [tichu.phoenix.wild, tichu.combo.pair]
    combo: 2 phoenix
    expect: {valid: true, kind: pair, length: 2, rank: 2}

  - id: phoenix-in-a-triple
    title: The Phoenix makes a triple with two Aces
    source: rulebook
    cites: [tichu.phoenix.wild, tichu.combo.triple]
    combo: A A phoenix
    expect: {valid: true, kind: triple, length: 3, rank: 14}

  - id: phoenix-in-a-pair-run
    title: The Phoenix completes a pair in a run
    source: rulebook
    cites: [tichu.phoenix.wild, tichu.combo.pair-run]
    combo: 5 5 6 phoenix 7 7
    expect: {valid: true, kind: pair-run, length: 6, rank: 7}

  - id: phoenix-fills-only-one-pair
    title: The Phoenix is one card, and cannot complete two pairs
    source: rulebook
    cites: [tichu.combo.only-these]
    combo: 5 5 6 phoenix 7
    expect: {valid: false}

  - id: phoenix-as-the-pair-of-a-full-house
    title: Beside a triple and a single, the Phoenix pairs the single
    source: rulebook
    cites: [tichu.phoenix.wild, tichu.combo.full-house]
    combo: 5 5 5 9 phoenix
    expect: {readings: [{kind: full-house, length: 5, rank: 5}]}

  - id: phoenix-fills-a-gap
    title: The Phoenix fills the gap in a straight
    source: rulebook
    cites: [tichu.phoenix.wild, tichu.combo.straight]
    combo: 5 6 phoenix 8 9
    expect: {readings: [{kind: straight, length: 5, rank: 9}]}

  - id: phoenix-fills-only-one-gap
    title: The Phoenix cannot fill two gaps
    source: rulebook
    cites: [tichu.combo.only-these]
    combo: 5 6 phoenix 8 10
    expect: {valid: false}

  - id: phoenix-beside-two-to-five-is-the-six
    title: The Phoenix is never a 1, so beside 2 to 5 it is the 6
    source: rulebook
    cites: [tichu.phoenix.wild]
    combo: phoenix 2 3 4 5
    expect: {readings: [{kind: straight, length: 5, rank: 6}]}

  - id: phoenix-declared-as-a-one
    title: The Phoenix cannot be declared a 1
    source: rulebook
    cites: [tichu.phoenix.wild]
    combo: phoenix=1 2 3 4 5
    expect: {valid: false}

  - id: phoenix-declared-above-the-ace
    title: The Phoenix cannot be declared above the Ace
    source: guide FAQ 14
    cites: [tichu.phoenix.wild]
    combo: J Q K A phoenix=15
    expect: {valid: false}

  - id: phoenix-beside-every-rank
    title: With 2 to Ace all present, no rank is left for the Phoenix
    source: rulebook, guide FAQ 14
    cites: [tichu.phoenix.wild]
    combo: phoenix 2 3 4 5 6 7 8 9 10 J Q K A
    expect: {valid: false}

  - id: phoenix-at-an-open-end
    title: At an open end the Phoenix has a low and a high reading
    source: BGA
    cites: [tichu.phoenix.declared]
    combo: 3 4 5 6 phoenix
    expect: {valid: true, readings: [{kind: straight, length: 5, rank: 6}, {kind: straight, length: 5, rank: 7}]}

  - id: phoenix-with-two-pairs
    title: With two pairs the Phoenix may join either
    source: BGA
    cites: [tichu.phoenix.declared]
    combo: 5 5 9 9 phoenix
    expect: {valid: true, readings: [{kind: full-house, length: 5, rank: 5}, {kind: full-house, length: 5, rank: 9}]}

  - id: phoenix-declared-for-the-high-pair
    title: Declared a 9, the Phoenix makes nines the triple
    source: BGA
    cites: [tichu.phoenix.wild]
    combo: 5 5 9 9 phoenix=9
    expect: {valid: true, kind: full-house, rank: 9}

  - id: phoenix-declared-for-the-low-pair
    title: Declared a 5, the Phoenix makes fives the triple
    source: BGA
    cites: [tichu.phoenix.wild]
    combo: 5 5 9 9 phoenix=5
    expect: {valid: true, kind: full-house, rank: 5}

  - id: phoenix-declared-to-no-purpose
    title: A declaration that fits neither pair makes nothing
    source: BGA
    cites: [tichu.phoenix.declared]
    combo: 5 5 9 9 phoenix=7
    expect: {valid: false}

  - id: phoenix-must-be-declared-when-led
    title: A Phoenix with two legal readings cannot be played undeclared
    source: BGA
    cites: [tichu.phoenix.declared]
    setup: {hands: [5 5 9 9 phoenix G2, 7 7 7 3 3 G4, G6, G8], turn: 0}
    steps:
      - {try: 0 play 5 5 9 9 phoenix, refused: ambiguous}
      - 0 play 5 5 9 9 phoenix=5
      - expect: {rank: 5}
      - {try: 1 play 7 7 7 3 3, refused: false}

  - id: phoenix-declaration-holds
    title: The declared rank is the one to beat
    source: BGA
    cites: [tichu.phoenix.declared, tichu.trick.higher]
    setup: {hands: [5 5 9 9 phoenix G2, 7 7 7 3 3 G4, G6, G8], turn: 0}
    steps:
      - 0 play 5 5 9 9 phoenix=9
      - expect: {rank: 9}
      - {try: 1 play 7 7 7 3 3, refused: tichu.trick.higher}

  - id: phoenix-with-one-legal-reading
    title: When only one reading beats the table, no declaration is needed
    source: BGA
    cites: [tichu.phoenix.wild, tichu.trick.higher]
    setup: {hands: [7 7 7 3 3 G4, 5 5 9 9 phoenix G2, G6, G8], turn: 0}
    steps:
      - 0 play 7 7 7 3 3
      - {try: 1 play 5 5 9 9 phoenix=5, refused: tichu.trick.higher}
      - 1 play 5 5 9 9 phoenix
      - expect: {rank: 9}

  - id: phoenix-led-beats-the-mah-jong-only
    title: A led Phoenix is above the Mah Jong and below the 2
    source: rulebook
    cites: [tichu.phoenix.single, tichu.trick.higher]
    setup: {hands: [phoenix G3, mahjong G2, G6, G8], turn: 0}
    steps:
      - 0 play phoenix
      - expect: {rank: 1.5}
      - {try: 1 play mahjong, refused: tichu.trick.higher}
      - {try: 1 play G2, refused: false}

  - id: phoenix-is-half-a-rank-higher
    title: On an 8 the Phoenix beats another 8 and loses to a 9
    source: rulebook
    cites: [tichu.phoenix.single, tichu.trick.higher]
    setup: {hands: [G8 G3, phoenix G2, S8 S9, G4], turn: 0}
    steps:
      - 0 play G8
      - 1 play phoenix
      - expect: {rank: 8.5}
      - {try: 2 play S8, refused: tichu.trick.higher}
      - {try: 2 play S9, refused: false}

  - id: phoenix-alone-cannot-choose-its-rank
    title: The lone Phoenix takes its rank from the card under it, whatever its player says
    source: rulebook
    cites: [tichu.phoenix.single]
    setup: {hands: [G8 G3, phoenix G2, S9, G4], turn: 0}
    steps:
      - 0 play G8
      - {try: 1 play phoenix=K, refused: tichu.phoenix.single}
      - {try: 1 play phoenix=8.5, refused: false}

  - id: phoenix-on-the-table-at-its-rank
    title: A Phoenix lying on a 9 is beaten from the 10 up
    source: rulebook
    cites: [tichu.trick.higher]
    legal: {hand: G9 G10 dragon, table: phoenix=9.5}
    expect: {can_pass: true, plays: [G10, dragon]}

  - id: phoenix-alone-is-no-pair
    title: The lone Phoenix answers only a single
    source: guide
    cites: [tichu.trick.same-kind]
    legal: {hand: phoenix, table: 2 2, play: phoenix}
    expect: {plays: [], allowed: false, refused_by: tichu.trick.same-kind}

  - id: phoenix-pair-gets-no-half-rank
    title: In a pair the Phoenix adds nothing to the rank
    source: rulebook
    cites: [tichu.trick.higher]
    legal: {hand: 8 9 phoenix, table: 8 8, play: 8 phoenix}
    expect: {plays: [9 phoenix=9], allowed: false, refused_by: tichu.trick.higher}

  - id: phoenix-on-the-table-as-led
    title: A Phoenix given without a rank was led, and a 2 beats it
    source: rulebook
    cites: [tichu.phoenix.single]
    legal: {hand: mahjong G2, table: phoenix}
    expect: {plays: [G2]}

  - id: phoenix-on-the-table-at-its-lowest
    title: The lone Phoenix can lie at 1.5
    source: rulebook
    cites: [tichu.phoenix.single]
    legal: {hand: G2, table: phoenix=1.5}
    expect: {plays: [G2]}

  - id: phoenix-on-the-table-at-its-highest
    title: At 14.5 only the Dragon follows
    source: rulebook
    cites: [tichu.phoenix.single]
    legal: {hand: GA dragon, table: phoenix=14.5}
    expect: {plays: [dragon]}

  - id: phoenix-on-the-table-too-low
    title: The lone Phoenix never lies below the Mah Jong
    source: rulebook
    cites: [tichu.phoenix.single]
    legal: {hand: G2, table: phoenix=0.5}
    refused: tichu.phoenix.single

  - id: phoenix-on-the-table-too-high
    title: The lone Phoenix never lies above the Dragon
    source: rulebook
    cites: [tichu.phoenix.single]
    legal: {hand: G2, table: phoenix=15.5}
    refused: tichu.phoenix.single

  - id: phoenix-on-the-table-as-declared
    title: A Phoenix on the table counts as it was declared
    source: BGA
    cites: [tichu.trick.higher]
    legal: {hand: 7 7 7 3 3, table: 5 5 9 9 phoenix=5}
    expect: {plays: [7 7 7 3 3]}

  - id: phoenix-asked-about-with-its-rank
    title: The lone Phoenix may be written with the rank that it would get
    source: rulebook
    cites: [tichu.phoenix.single]
    legal: {hand: phoenix, table: G9, play: phoenix=9.5}
    expect: {allowed: true}

  - id: phoenix-asked-about-with-one-legal-reading
    title: A play whose low reading loses is taken at its high one
    source: BGA
    cites: [tichu.phoenix.declared]
    legal: {hand: 5 5 9 9 phoenix, table: 7 7 7 2 2, play: 5 5 9 9 phoenix}
    expect: {allowed: true}
