# Which cards may be played to a trick.
format: 1
game: skull-king
cases:
  - id: any-card-may-lead
    title: The leader may choose any card, black and special cards included
    source: guide 4.2.1
    cites: [sk.follow.lead-any]
    legal: {hand: G9 B2 pirate escape}
    expect: {legal: G9 B2 pirate escape, depends_on: []}

  - id: black-is-no-way-out
    title: A player holding the led suit plays it or a special card
    source: guide 4.2.1
    cites: [sk.follow.suit, sk.follow.special-any-time]
    legal: {hand: G9 B2 pirate, trick: G5}
    expect: {legal: G9 pirate, depends_on: []}

  - id: following-need-not-win
    title: Any card of the led suit will do, higher or lower
    source: guide 4.2.1
    cites: [sk.follow.suit]
    legal: {hand: P2 P13 Y14, trick: P7}
    expect: {legal: P2 P13}

  - id: every-special-may-break-suit
    title: Each special card may be played by someone who could follow
    source: guide 4.2.1
    cites: [sk.follow.special-any-time]
    legal: {hand: Y1 G1 escape pirate mermaid skull-king tigress loot kraken whale, trick: Y5}
    expect: {legal: Y1 escape pirate mermaid skull-king tigress loot kraken whale}

  - id: void-hand-plays-anything
    title: Without the led suit any card will do, and trumping is a choice
    source: guide 4.2.1
    cites: [sk.follow.void]
    legal: {hand: P9 Y3 B2 escape, trick: G5}
    expect: {legal: P9 Y3 B2 escape}

  - id: second-suit-played-binds-nobody
    title: A discard or a trump does not change the suit to follow
    source: guide 3
    cites: [sk.follow.suit]
    legal: {hand: G9 Y2 B7, trick: G5 Y8 B1}
    expect: {legal: G9}

  - id: revoke-is-refused
    title: Another suit is refused while the led suit is held, and allowed once it is gone
    source: guide 4.2.1
    cites: [sk.follow.suit, sk.follow.void]
    setup: {hands: [G10 G11 G12, G9 B2 Y3], bids: [2, 1]}
    steps:
      - 0 play G10
      - try: 1 play B2
        refused: sk.follow.suit
      - try: 1 play Y3
        refused: sk.follow.suit
      - 1 play G9
      - 0 play G11
      - try: 1 play B2
        refused: false
      - try: 1 play Y3
        refused: false

  - id: special-played-over-the-led-suit
    title: A special card is accepted from a hand that could follow
    source: guide 4.2.1
    cites: [sk.follow.special-any-time]
    setup: {hands: [G10 G11, G9 pirate], bids: [1, 1]}
    steps:
      - 0 play G10
      - 1 play pirate
    expect: {won: [0, 1]}

  # An escape of any kind passes the lead on.
  - id: escape-led-leaves-a-free-choice
    title: After an escape the next player chooses as a leader would
    source: guide 4.2.1
    cites: [sk.follow.escape-passes-lead]
    legal: {hand: G9 B2 pirate, trick: escape}
    expect: {legal: G9 B2 pirate}

  - id: number-after-escape-sets-the-suit
    title: The number card after a led escape sets the suit
    source: guide 4.2.1
    cites: [sk.follow.escape-passes-lead, sk.follow.suit]
    legal: {hand: G9 B2, trick: escape G5}
    expect: {legal: G9}

  - id: number-after-escaping-tigress-sets-the-suit
    title: An escaping Tigress passes the lead on too
    source: guide 4.2.1
    cites: [sk.follow.escape-passes-lead, sk.follow.suit]
    legal: {hand: G9 B2, trick: tigress=escape G5}
    expect: {legal: G9}

  - id: number-after-loot-sets-the-suit
    title: Loot passes the lead on too
    source: guide 4.2.1
    cites: [sk.follow.escape-passes-lead, sk.follow.suit]
    legal: {hand: G9 B2, trick: loot G5}
    expect: {legal: G9}

  - id: lead-passes-over-several-escapes
    title: The lead keeps moving for as long as escapes are played
    source: guide 4.2.1
    cites: [sk.follow.escape-passes-lead, sk.follow.suit]
    legal: {hand: G9 Y2, trick: escape loot escape Y5 G1}
    expect: {legal: Y2}

  # A character or sea creature that leads leaves no suit.
  - id: pirate-led-frees-the-next-player
    title: Any card may follow a led pirate
    source: guide 4.2.1
    cites: [sk.follow.character-lead]
    legal: {hand: G9 B2, trick: pirate}
    expect: {legal: G9 B2, depends_on: []}

  - id: pirate-led-sets-no-suit
    title: A number after a led pirate binds nobody
    source: guide 4.2.1, FAQ
    cites: [sk.follow.character-lead]
    legal: {hand: G9 B2, trick: pirate G5}
    expect: {legal: G9 B2, depends_on: [suit-set-by]}

  - id: mermaid-led-sets-no-suit
    title: A number after a led Mermaid binds nobody
    source: guide 4.2.1, FAQ
    cites: [sk.follow.character-lead]
    legal: {hand: G9 B2, trick: mermaid G5}
    expect: {legal: G9 B2}

  - id: king-led-sets-no-suit
    title: A number after a led Skull King binds nobody
    source: guide 4.2.1, FAQ
    cites: [sk.follow.character-lead]
    legal: {hand: G9 B2, trick: skull-king G5 G6}
    expect: {legal: G9 B2}

  - id: pirate-tigress-led-sets-no-suit
    title: A number after a led pirate Tigress binds nobody
    source: guide 4.2.1, FAQ
    cites: [sk.follow.character-lead]
    legal: {hand: G9 B2, trick: tigress=pirate G5}
    expect: {legal: G9 B2}

  - id: kraken-led-sets-no-suit
    title: A number after a led Kraken binds nobody
    source: guide 4.2.1, FAQ
    cites: [sk.follow.character-lead]
    legal: {hand: G9 B2, trick: kraken G5}
    expect: {legal: G9 B2}

  - id: whale-led-sets-no-suit
    title: A number after a led Whale binds nobody
    source: guide 4.2.1, FAQ
    cites: [sk.follow.character-lead]
    legal: {hand: G9 B2, trick: whale G5}
    expect: {legal: G9 B2}

  - id: escape-character-number-sets-no-suit
    title: A character that inherits the lead leaves no suit
    source: guide 4.2.1, BGA
    cites: [sk.follow.character-after-escape]
    legal: {hand: G9 B2, trick: escape pirate G5}
    expect: {legal: G9 B2, depends_on: [suit-set-by]}

  - id: escape-creature-number-sets-no-suit
    title: A sea creature that inherits the lead leaves no suit
    source: guide 4.2.1
    cites: [sk.follow.character-after-escape]
    legal: {hand: G9 B2, trick: loot kraken G5}
    expect: {legal: G9 B2}

  - id: escape-number-character-keeps-the-suit
    title: The same cards with the number before the character do set a suit
    source: guide 4.2.1, FAQ
    cites: [sk.follow.escape-passes-lead, sk.follow.suit-still-binds]
    legal: {hand: G9 B2, trick: escape G5 pirate}
    expect: {legal: G9}

  - id: first-number-after-escape-and-character
    title: Under the 2013 rule the first number sets the suit after an escape and a character
    source: 2013 rulebook
    cites: [sk.follow.first-number]
    rules: {suit-set-by: first-number}
    legal: {hand: G9 B2, trick: escape pirate G5}
    expect: {legal: G9}

  - id: first-number-after-a-led-character
    title: Under the 2013 rule the first number sets the suit after a led character
    source: 2013 rulebook
    cites: [sk.follow.first-number]
    rules: {suit-set-by: first-number}
    legal: {hand: G9 Y2, trick: mermaid G5 Y3}
    expect: {legal: G9}

  - id: no-number-yet-under-the-first-number-rule
    title: Under the 2013 rule there is no suit until a number is played
    source: 2013 rulebook
    cites: [sk.follow.first-number]
    rules: {suit-set-by: first-number}
    legal: {hand: G9 B2, trick: pirate escape}
    expect: {legal: G9 B2}

  # A sea creature played after the suit is set.
  - id: suit-binds-after-the-kraken
    title: The Kraken does not lift the suit
    source: FAQ
    cites: [sk.follow.suit-still-binds]
    legal: {hand: G9 Y2, trick: G5 kraken}
    expect: {legal: G9, depends_on: [creature-frees-suit]}

  - id: suit-binds-after-the-whale
    title: The Whale strips the suits for ranking, not for following
    source: FAQ
    cites: [sk.follow.suit-still-binds]
    legal: {hand: G2 Y14, trick: G5 whale}
    expect: {legal: G2, depends_on: [creature-frees-suit]}

  - id: kraken-frees-later-players
    title: Under the 2024 rule the Kraken lifts the suit
    source: 2024 rulebook
    cites: [sk.follow.creature-frees-suit]
    rules: {creature-frees-suit: true}
    legal: {hand: G9 Y2, trick: G5 kraken}
    expect: {legal: G9 Y2}

  - id: whale-frees-every-later-player
    title: Under the 2024 rule a number after the Whale does not bring the suit back
    source: 2024 rulebook
    cites: [sk.follow.creature-frees-suit]
    rules: {creature-frees-suit: true}
    legal: {hand: G9 Y2, trick: G5 whale G7}
    expect: {legal: G9 Y2}

  - id: pirate-frees-nobody-in-2024
    title: The 2024 rule is for sea creatures only
    source: 2024 rulebook
    cites: [sk.follow.suit-still-binds]
    rules: {creature-frees-suit: true}
    legal: {hand: G9 Y2, trick: G5 pirate}
    expect: {legal: G9}

  - id: seven-cards-may-be-followed
    title: The eighth player follows seven cards
    source: guide 1, 4.2.1
    cites: [sk.follow.suit]
    legal: {hand: G9 B2, trick: G1 G2 G3 G4 G5 G6 G7}
    expect: {legal: G9}

  - id: eight-cards-end-the-trick
    title: Nobody follows eight
    source: guide 1
    cites: [sk.deal.players]
    legal: {hand: G9 B2, trick: G1 G2 G3 G4 G5 G6 G7 G8}
    refused: sk.deal.players

  - id: ten-cards-make-a-hand
    title: The last round deals ten cards, and a question may have as many under a shorter schedule
    source: guide 4.1
    cites: [sk.follow.suit]
    rules: {schedule: "1,2"}
    legal: {hand: G9 Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9, trick: G1}
    expect: {legal: G9}

  - id: eleven-cards-are-no-hand
    title: No round deals eleven cards
    source: guide 4.1
    cites: [sk.deal.hand-size]
    legal: {hand: G9 Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10, trick: G1}
    refused: sk.deal.hand-size

  - id: eleven-cards-in-a-longer-schedule
    title: A schedule may deal more than ten
    source: "2021"
    cites: [sk.follow.suit]
    rules: {schedule: "11"}
    legal: {hand: G9 Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10, trick: G1}
    expect: {legal: G9}
