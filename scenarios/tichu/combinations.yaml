# Which cards make a combination, and of what rank.
format: 1
game: tichu
cases:
  - id: one-card-is-a-single
    title: Any one card is a single
    source: guide
    cites: [tichu.combo.single]
    combo: GQ
    expect: {valid: true, kind: single, length: 1, rank: 12, clauses: [tichu.combo.single], depends_on: []}

  - id: two-of-a-rank-are-a-pair
    title: Two cards of one rank are a pair
    source: guide
    cites: [tichu.combo.pair]
    combo: 7 7
    expect: {valid: true, kind: pair, length: 2, rank: 7, clauses: [tichu.combo.pair]}

  - id: two-ranks-are-no-pair
    title: Two cards of different ranks are nothing
    source: guide
    cites: [tichu.combo.only-these]
    combo: 7 8
    expect: {valid: false, readings: []}

  - id: three-of-a-rank-are-a-triple
    title: Three cards of one rank are a triple
    source: guide
    cites: [tichu.combo.triple]
    combo: K K K
    expect: {valid: true, kind: triple, length: 3, rank: 13, clauses: [tichu.combo.triple]}

  - id: a-pair-and-an-odd-card
    title: A pair with an odd card is nothing
    source: guide
    cites: [tichu.combo.only-these]
    combo: K K A
    expect: {valid: false}

  - id: pair-run-of-two
    title: The guide's shortest run of pairs
    source: guide
    cites: [tichu.combo.pair-run]
    combo: 33,44
    expect: {valid: true, kind: pair-run, length: 4, rank: 4, clauses: [tichu.combo.pair-run]}

  - id: pair-run-of-five
    title: The guide's run of five pairs
    source: guide
    cites: [tichu.combo.pair-run]
    combo: 33,44,55,66,77
    expect: {valid: true, kind: pair-run, length: 10, rank: 7}

  - id: pair-run-to-the-ace
    title: The guide's run of pairs from Jack to Ace
    source: guide
    cites: [tichu.combo.pair-run]
    combo: JJ,QQ,KK,AA
    expect: {valid: true, kind: pair-run, length: 8, rank: 14}

  - id: pair-run-of-a-whole-hand
    title: Seven pairs in a row are one play
    source: guide
    cites: [tichu.combo.pair-run]
    combo: 22,33,44,55,66,77,88
    expect: {valid: true, kind: pair-run, length: 14, rank: 8}

  - id: two-pairs-with-a-gap
    title: Pairs that are not neighbours make no run
    source: guide
    cites: [tichu.combo.only-these]
    combo: 33,55
    expect: {valid: false}

  - id: pair-run-does-not-wrap
    title: Aces and twos are not neighbours
    source: rulebook
    cites: [tichu.combo.ace-high]
    combo: AA,22
    expect: {valid: false}

  - id: two-triples-make-no-run
    title: Only pairs make runs, not triples
    source: guide
    cites: [tichu.combo.only-these]
    combo: 333,444
    expect: {valid: false}

  - id: full-house-ranks-by-a-low-triple
    title: A full house has its triple's rank, though the pair is higher
    source: guide
    cites: [tichu.combo.full-house]
    combo: 3 3 3 A A
    expect: {valid: true, kind: full-house, length: 5, rank: 3, clauses: [tichu.combo.full-house]}

  - id: full-house-ranks-by-a-high-triple
    title: A full house has its triple's rank over a low pair
    source: guide
    cites: [tichu.combo.full-house]
    combo: 3 3 A A A
    expect: {valid: true, kind: full-house, length: 5, rank: 14}

  - id: a-triple-and-two-odd-cards
    title: A triple needs a real pair beside it
    source: guide
    cites: [tichu.combo.only-these]
    combo: 3 3 3 K A
    expect: {valid: false}

  - id: a-triple-and-one-card
    title: A triple carries no extra card
    source: guide
    cites: [tichu.combo.only-these]
    combo: 3 3 3 4
    expect: {valid: false}

  - id: four-of-a-kind-and-one-card
    title: Four of a kind carry no extra card
    source: guide
    cites: [tichu.combo.only-these]
    combo: 3 3 3 3 4
    expect: {valid: false}

  - id: four-of-a-kind-and-a-pair
    title: Four of a kind and the next pair are no run of pairs
    source: guide
    cites: [tichu.combo.only-these]
    combo: 3 3 3 3 4 4
    expect: {valid: false}

  - id: straight-of-five
    title: Five ranks in a row are a straight
    source: guide
    cites: [tichu.combo.straight]
    combo: G5 S6 G7 G8 G9
    expect: {valid: true, kind: straight, length: 5, rank: 9, clauses: [tichu.combo.straight]}

  - id: four-in-a-row-are-too-few
    title: Four ranks in a row are no straight
    source: guide
    cites: [tichu.combo.only-these]
    combo: G5 S6 G7 G8
    expect: {valid: false}

  - id: straight-with-a-gap
    title: A straight skips no rank
    source: guide
    cites: [tichu.combo.only-these]
    combo: 5 6 7 8 10
    expect: {valid: false}

  - id: straight-with-a-doubled-rank
    title: A straight holds each rank once
    source: guide
    cites: [tichu.combo.only-these]
    combo: 5 6 7 7 8 9
    expect: {valid: false}

  - id: straight-with-a-double-and-a-gap
    title: A doubled rank does not make up for a missing one
    source: guide
    cites: [tichu.combo.only-these]
    combo: 5 6 6 8 9
    expect: {valid: false}

  - id: straight-to-the-ace
    title: The Ace tops a straight
    source: rulebook
    cites: [tichu.combo.straight]
    combo: 10 J Q K A
    expect: {valid: true, kind: straight, rank: 14}

  - id: ace-is-not-a-one
    title: The Ace does not sit below the 2
    source: rulebook
    cites: [tichu.combo.ace-high]
    combo: A 2 3 4 5
    expect: {valid: false}

  - id: straight-does-not-wrap
    title: A straight does not turn the corner at the Ace
    source: rulebook
    cites: [tichu.combo.ace-high]
    combo: Q K A 2 3
    expect: {valid: false}

  - id: straight-of-a-whole-hand
    title: Mah Jong to Ace is a straight of fourteen
    source: rulebook
    cites: [tichu.combo.straight, tichu.mahjong.rank-one]
    combo: mahjong 2 3 4 5 6 7 8 9 10 J Q K A
    expect: {valid: true, kind: straight, length: 14, rank: 14}

  - id: a-flush-is-nothing
    title: Five cards of one suit with a gap are nothing, unlike in poker
    source: guide
    cites: [tichu.combo.only-these]
    combo: R2 R3 R4 R5 R7
    expect: {valid: false}

  - id: four-of-a-kind-are-a-bomb
    title: Four cards of one rank are a bomb
    source: guide
    cites: [tichu.bomb.four]
    combo: 8 8 8 8
    expect: {valid: true, kind: four-bomb, length: 4, rank: 8, clauses: [tichu.bomb.four]}

  - id: one-suit-run-is-a-bomb
    title: Five ranks in a row in one suit are a bomb, and nothing else
    source: guide, FAQ
    cites: [tichu.bomb.straight]
    combo: R2 R3 R4 R5 R6
    expect: {readings: [{kind: straight-bomb, length: 5, rank: 6}]}

  - id: one-suit-run-of-four
    title: Four in a row are too few for a bomb as well
    source: guide
    cites: [tichu.combo.only-these]
    combo: R2 R3 R4 R5
    expect: {valid: false}

  - id: one-suit-run-of-thirteen
    title: A whole suit is one bomb
    source: guide
    cites: [tichu.bomb.straight]
    combo: B2 B3 B4 B5 B6 B7 B8 B9 B10 BJ BQ BK BA
    expect: {kind: straight-bomb, length: 13, rank: 14}

  - id: one-suit-run-does-not-wrap
    title: The Ace is high in a bomb too
    source: rulebook
    cites: [tichu.combo.ace-high]
    combo: RA R2 R3 R4 R5
    expect: {valid: false}

  - id: one-stray-suit-makes-a-plain-straight
    title: A bomb's cards inside a longer straight are only part of that straight
    source: guide
    cites: [tichu.combo.straight]
    combo: R2 R3 R4 R5 R6 G7
    expect: {readings: [{kind: straight, length: 6, rank: 7}]}

  - id: mah-jong-spoils-a-one-suit-run
    title: The Mah Jong has no suit, so its run is a plain straight
    source: BGA
    cites: [tichu.bomb.specials-have-no-suit]
    combo: mahjong G2 G3 G4 G5
    expect: {readings: [{kind: straight, length: 5, rank: 5}]}

  - id: mah-jong-under-a-bomb
    title: Even five suited cards above the Mah Jong make only a plain straight with it
    source: BGA
    cites: [tichu.bomb.specials-have-no-suit]
    combo: mahjong G2 G3 G4 G5 G6
    expect: {readings: [{kind: straight, length: 6, rank: 6}]}

  - id: phoenix-spoils-a-one-suit-run
    title: The Phoenix has no suit, so its run is a plain straight
    source: BGA
    cites: [tichu.bomb.specials-have-no-suit]
    combo: G2 G3 phoenix G5 G6
    expect: {readings: [{kind: straight, length: 5, rank: 6}]}

  - id: mah-jong-alone-is-a-one
    title: The Mah Jong is a single of rank 1
    source: rulebook
    cites: [tichu.mahjong.rank-one]
    combo: mahjong
    expect: {valid: true, kind: single, length: 1, rank: 1}

  - id: mah-jong-at-the-foot-of-a-straight
    title: The Mah Jong begins a straight
    source: rulebook
    cites: [tichu.mahjong.rank-one]
    combo: mahjong 2 3 4 5
    expect: {valid: true, kind: straight, length: 5, rank: 5}

  - id: mah-jong-is-not-wild
    title: The Mah Jong stands for no other rank
    source: rulebook
    cites: [tichu.mahjong.rank-one]
    combo: mahjong 3 4 5 6
    expect: {valid: false}

  - id: dog-alone-is-its-own-kind
    title: The Dog by itself is a play
    source: rulebook
    cites: [tichu.dog.lone-lead]
    combo: dog
    expect: {valid: true, kind: dog, length: 1, rank: 0}

  - id: dragon-alone-tops-the-singles
    title: The Dragon is a single above the Ace
    source: rulebook
    cites: [tichu.dragon.highest]
    combo: dragon
    expect: {valid: true, kind: single, length: 1, rank: 15}

  - id: korean-names-of-the-specials
    title: The guide's Korean names mean the same cards
    source: guide
    cites: [tichu.mahjong.rank-one, tichu.phoenix.wild]
    combo: 새 2 3 봉황 5
    expect: {valid: true, kind: straight, rank: 5}

  - id: phoenix-does-not-turn-the-corner
    title: The Phoenix does not carry a straight round the Ace
    source: rulebook
    cites: [tichu.combo.ace-high]
    combo: K A 2 phoenix 4
    expect: {valid: false}

  - id: ace-and-two-alone-are-just-odd-cards
    title: Too few cards for a straight fail for that reason
    source: guide
    cites: [tichu.combo.only-these]
    combo: K A 2 3
    expect: {valid: false}

  - id: a-doubled-rank-round-the-corner
    title: With a rank doubled, the cards would be no run even if the Ace were low
    source: guide
    cites: [tichu.combo.only-these]
    combo: K A 2 2 3 4
    expect: {valid: false}

  - id: only-a-one-suit-run-is-declared-plain
    title: A mixed straight has nothing to declare
    source: FAQ
    cites: [tichu.bomb.never-plain]
    combo: G2 S3 G4 G5 G6 plain
    expect: {valid: false}
