# Positions that public implementations have got wrong. Each group opens with the position that was seen,
# and goes on to the others of its kind.
format: 1
game: skull-king
cases:
  # Black was ranked above a character.
  - id: mermaid-beats-black-one
    title: A Mermaid beats a led trump
    source: guide 4.2.1
    cites: [sk.trick.mermaid-beats-numbers]
    trick: B1 mermaid
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}

  - id: led-mermaid-beats-black-fourteen
    title: A Mermaid beats the highest trump played after her
    source: guide 4.2.1
    cites: [sk.trick.mermaid-beats-numbers]
    trick: mermaid B14
    expect: {winner: 0, next_leader: 0, bonus: 20, alliances: []}

  - id: mermaid-beats-a-trumped-suit
    title: A Mermaid beats both the led suit and its trump
    source: guide 4.2.1
    cites: [sk.trick.mermaid-beats-numbers]
    trick: G13 mermaid B13
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}

  - id: pirate-beats-black-on-both-sides
    title: A pirate beats trumps played before and after
    source: guide 4.2.1
    cites: [sk.trick.pirate-beats-numbers]
    trick: B12 pirate B13
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}

  - id: pirate-tigress-beats-black-on-both-sides
    title: So does a pirate Tigress
    source: guide 4.2.1
    cites: [sk.trick.pirate-beats-numbers, sk.trick.tigress-as-pirate]
    trick: B12 tigress=pirate B13
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}

  - id: king-beats-black-on-both-sides
    title: So does the Skull King
    source: guide 4.2.1
    cites: [sk.trick.king-beats-numbers]
    trick: B12 skull-king B13
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}

  # The three characters were put in a line, though they form a circle.
  - id: pirate-then-mermaid
    title: A pirate beats a later Mermaid and earns 20
    source: guide 4.2.1, 4.4
    cites: [sk.trick.pirate-beats-mermaid, sk.bonus.pirate-takes-mermaid]
    trick: pirate mermaid
    expect: {winner: 0, next_leader: 0, bonus: 20, alliances: []}

  - id: mermaid-then-pirate
    title: A pirate beats an earlier Mermaid and earns 20
    source: guide 4.2.1, 4.4
    cites: [sk.trick.pirate-beats-mermaid, sk.bonus.pirate-takes-mermaid]
    trick: mermaid pirate
    expect: {winner: 1, next_leader: 1, bonus: 20, alliances: []}

  - id: pirate-then-king
    title: The Skull King beats an earlier pirate and earns 30
    source: guide 4.2.1, 4.4
    cites: [sk.trick.king-beats-pirates, sk.bonus.king-takes-pirates]
    trick: pirate skull-king
    expect: {winner: 1, next_leader: 1, bonus: 30, alliances: []}

  - id: king-then-pirate
    title: The Skull King beats a later pirate and earns 30
    source: guide 4.2.1, 4.4
    cites: [sk.trick.king-beats-pirates, sk.bonus.king-takes-pirates]
    trick: skull-king pirate
    expect: {winner: 0, next_leader: 0, bonus: 30, alliances: []}

  - id: king-then-mermaid
    title: A Mermaid beats an earlier Skull King and earns 40
    source: guide 4.2.1, 4.4
    cites: [sk.trick.mermaid-beats-king, sk.bonus.mermaid-takes-king]
    trick: skull-king mermaid
    expect: {winner: 1, next_leader: 1, bonus: 40, alliances: []}

  - id: mermaid-then-king
    title: A Mermaid beats a later Skull King and earns 40
    source: guide 4.2.1, 4.4
    cites: [sk.trick.mermaid-beats-king, sk.bonus.mermaid-takes-king]
    trick: mermaid skull-king
    expect: {winner: 0, next_leader: 0, bonus: 40, alliances: []}

  - id: pirate-king-mermaid
    title: When all three meet, the Mermaid wins and the pirate pays nothing
    source: guide 4.2.1, 2021 rulebook
    cites: [sk.trick.mermaid-beats-king, sk.bonus.only-the-winning-card]
    trick: pirate skull-king mermaid
    expect: {winner: 2, next_leader: 2, bonus: 40, alliances: []}

  - id: king-pirate-mermaid
    title: The Mermaid wins from last place after the Skull King led
    source: guide 4.2.1
    cites: [sk.trick.mermaid-beats-king]
    trick: skull-king pirate mermaid
    expect: {winner: 2, next_leader: 2, bonus: 40, alliances: []}

  - id: pirate-mermaid-king
    title: The Skull King revives a Mermaid that a pirate had beaten
    source: guide 4.2.1
    cites: [sk.trick.mermaid-beats-king]
    trick: pirate mermaid skull-king
    expect: {winner: 1, next_leader: 1, bonus: 40, alliances: []}

  - id: king-mermaid-pirate
    title: A late pirate does not beat the Mermaid who has the Skull King
    source: guide 4.2.1
    cites: [sk.trick.mermaid-beats-king]
    trick: skull-king mermaid pirate
    expect: {winner: 1, next_leader: 1, bonus: 40, alliances: []}

  - id: mermaid-pirate-king
    title: A led Mermaid wins though a pirate came before the Skull King
    source: guide 4.2.1
    cites: [sk.trick.mermaid-beats-king]
    trick: mermaid pirate skull-king
    expect: {winner: 0, next_leader: 0, bonus: 40, alliances: []}

  - id: mermaid-king-pirate
    title: A led Mermaid wins though a pirate came last
    source: guide 4.2.1
    cites: [sk.trick.mermaid-beats-king]
    trick: mermaid skull-king pirate
    expect: {winner: 0, next_leader: 0, bonus: 40, alliances: []}

  # The kinds of escape were ranked against each other.
  - id: escape-then-loot
    title: Loot does not beat an earlier escape
    source: 2021 rulebook
    cites: [sk.trick.all-escapes, sk.loot.alliance]
    trick: escape loot
    expect: {winner: 0, next_leader: 0, bonus: 0, alliances: [[1, 0]]}

  - id: loot-then-escape
    title: An escape does not beat earlier Loot
    source: 2021 rulebook
    cites: [sk.trick.all-escapes, sk.loot.own-trick]
    trick: loot escape
    expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}

  - id: escape-then-escaping-tigress
    title: An escaping Tigress does not beat an earlier escape
    source: 2021 rulebook
    cites: [sk.trick.all-escapes]
    trick: escape tigress=escape
    expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}

  - id: escaping-tigress-then-escape-and-loot
    title: An escaping Tigress played first beats the other kinds
    source: 2021 rulebook
    cites: [sk.trick.all-escapes]
    trick: tigress=escape escape loot
    expect: {winner: 0, next_leader: 0, bonus: 0, alliances: [[2, 0]]}

  - id: loot-then-escaping-tigress
    title: An escaping Tigress does not beat earlier Loot
    source: 2021 rulebook
    cites: [sk.trick.all-escapes]
    trick: loot tigress=escape
    expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}

  # A Whale trick with no number was given a winner.
  - id: three-escapes-and-the-whale
    title: The trick is destroyed and the Whale's player leads
    source: guide 4.2.1
    cites: [sk.whale.no-number]
    trick: escape escape escape whale
    expect: {winner: null, next_leader: 3, bonus: 0, alliances: []}

  - id: whale-before-three-escapes
    title: The same with the Whale led
    source: guide 4.2.1
    cites: [sk.whale.no-number]
    trick: whale escape escape escape
    expect: {winner: null, next_leader: 0, bonus: 0, alliances: []}

  - id: whale-among-every-character
    title: The same with characters and Loot
    source: guide 4.2.1
    cites: [sk.whale.no-number]
    trick: mermaid skull-king whale tigress=pirate loot pirate
    expect: {winner: null, next_leader: 2, bonus: 0, alliances: []}

  # Black was allowed from a hand that could follow.
  - id: no-trumping-while-holding-green
    title: Only the green card may follow green
    source: guide 4.2.1
    cites: [sk.follow.suit]
    legal: {hand: G9 B2, trick: G5}
    expect: {legal: G9}

  - id: no-trumping-while-holding-purple
    title: Only the purple card may follow purple
    source: guide 4.2.1
    cites: [sk.follow.suit]
    legal: {hand: G9 P1 Y9 B2, trick: P5}
    expect: {legal: P1}

  - id: no-trumping-while-holding-yellow
    title: Only the yellow card may follow yellow
    source: guide 4.2.1
    cites: [sk.follow.suit]
    legal: {hand: G9 P9 Y1 B2, trick: Y5}
    expect: {legal: Y1}

  - id: black-led-must-be-followed
    title: Black is followed like any suit
    source: guide 4.2.1
    cites: [sk.follow.suit]
    legal: {hand: G9 P9 Y9 B2, trick: B5}
    expect: {legal: B2}

  # A special card was taken to lift the suit.
  - id: suit-binds-after-a-pirate
    title: The suit still binds after a pirate
    source: FAQ
    cites: [sk.follow.suit-still-binds]
    legal: {hand: G9 Y2, trick: G5 pirate}
    expect: {legal: G9}

  - id: suit-binds-after-a-mermaid
    title: The suit still binds after a Mermaid
    source: FAQ
    cites: [sk.follow.suit-still-binds]
    legal: {hand: G9 Y2, trick: G5 mermaid}
    expect: {legal: G9}

  - id: suit-binds-after-the-king
    title: The suit still binds after the Skull King
    source: FAQ
    cites: [sk.follow.suit-still-binds]
    legal: {hand: G9 Y2, trick: G5 skull-king}
    expect: {legal: G9}

  - id: suit-binds-after-a-pirate-tigress
    title: The suit still binds after the Tigress
    source: FAQ
    cites: [sk.follow.suit-still-binds]
    legal: {hand: G9 Y2, trick: G5 tigress=pirate}
    expect: {legal: G9}

  - id: suit-binds-after-escapes
    title: An escape in mid-trick passes no lead on
    source: FAQ
    cites: [sk.follow.suit-still-binds]
    legal: {hand: G9 Y2, trick: G5 escape loot tigress=escape Y3}
    expect: {legal: G9}

  # A missed zero bid was scored as an ordinary miss.
  - id: zero-bid-missed-by-one
    title: A zero bid missed in round 5 loses 50
    source: guide 4.4
    cites: [sk.score.zero-missed]
    score: {round: 5, bid: 0, won: 1}
    expect: {score: -50}

  - id: zero-bid-missed-by-three
    title: It loses the same however many tricks were won
    source: guide 4.4
    cites: [sk.score.zero-missed]
    score: {round: 5, bid: 0, won: 3}
    expect: {score: -50}

  - id: zero-bid-missed-in-round-one
    title: In round 1 it loses 10
    source: guide 4.4
    cites: [sk.score.zero-missed]
    score: {round: 1, bid: 0, won: 1}
    expect: {score: -10}

  # Bonuses were paid on a missed bid.
  - id: black-fourteen-on-a-missed-bid
    title: "Bid 2 and won 1 with the black 14 in it: no bonus"
    source: guide 4.4
    cites: [sk.bonus.needs-exact-bid, sk.score.missed]
    setup: {hands: [B14 G1, B2 G9], bids: [2, 1]}
    steps:
      - 0 play B14
      - 1 play B2
      - 0 play G1
      - 1 play G9
    expect: {scores: [-10, 20]}

  - id: bonus-lost-under-the-bid
    title: A bonus is lost with a trick too few
    source: guide 4.4
    cites: [sk.bonus.needs-exact-bid]
    score: {round: 3, bid: 2, won: 1, bonus: 20}
    expect: {score: -10}

  - id: bonus-lost-over-the-bid
    title: A bonus is lost with a trick too many
    source: guide 4.4
    cites: [sk.bonus.needs-exact-bid]
    score: {round: 3, bid: 1, won: 2, bonus: 30}
    expect: {score: -10}

  - id: bonus-lost-on-a-missed-zero-bid
    title: A bonus does not soften a missed zero bid
    source: guide 4.4
    cites: [sk.bonus.needs-exact-bid, sk.score.zero-missed]
    score: {round: 3, bid: 0, won: 1, bonus: 40}
    expect: {score: -30}

  - id: captures-lost-on-a-missed-bid
    title: Captured characters pay nothing on a missed bid
    source: guide 4.4
    cites: [sk.bonus.needs-exact-bid]
    setup: {hands: [skull-king pirate, pirate mermaid], bids: [1, 0]}
    steps:
      - 0 play skull-king
      - 1 play pirate
      - 0 play pirate
      - 1 play mermaid
    expect: {scores: [-10, 20]}

  # The Tigress kept her declaration from an earlier round.
  - id: escaped-tigress-returns-as-a-pirate
    title: A Tigress that escaped may be a pirate in the next round
    source: guide 4.2.1
    cites: [sk.play.tigress-declares]
    setup: {hands: [tigress, G2], bids: [0, 1]}
    steps:
      - 0 play tigress=escape
      - 1 play G2
      - deal: {hands: [tigress G1, B13 G2]}
      - 0 bid 1
      - 1 bid 1
      - 1 play B13
      - try: 0 play tigress
        refused: ambiguous
      - 0 play tigress=pirate
    expect: {won: [1, 0]}

  - id: pirate-tigress-returns-as-an-escape
    title: A Tigress that was a pirate may escape in the next round
    source: guide 4.2.1
    cites: [sk.play.tigress-declares]
    setup: {hands: [tigress, G2], bids: [1, 0]}
    steps:
      - 0 play tigress=pirate
      - 1 play G2
      - deal: {hands: [tigress G1, B13 G2]}
      - 0 bid 0
      - 1 bid 2
      - 1 play B13
      - 0 play tigress=escape
    expect: {won: [0, 1]}

  # Impossible positions were given an answer.
  - id: two-skull-kings
    title: There is one Skull King
    source: guide 2
    cites: [sk.deal.deck]
    trick: skull-king skull-king
    refused: sk.deal.deck

  - id: two-of-one-number-card
    title: There is one of each number card
    source: guide 2
    cites: [sk.deal.deck]
    trick: G5 G5
    refused: sk.deal.deck

  - id: two-tigresses
    title: There is one Tigress, however she is declared
    source: guide 2
    cites: [sk.deal.deck]
    trick: tigress=pirate tigress=escape
    refused: sk.deal.deck

  - id: three-mermaids
    title: There are two Mermaids
    source: guide 2
    cites: [sk.deal.deck]
    trick: mermaid mermaid mermaid
    refused: sk.deal.deck

  - id: six-pirates
    title: There are five pirates
    source: guide 2
    cites: [sk.deal.deck]
    trick: pirate pirate pirate pirate pirate pirate
    refused: sk.deal.deck

  - id: six-escapes
    title: There are five escapes
    source: guide 2
    cites: [sk.deal.deck]
    trick: escape escape escape escape escape escape
    refused: sk.deal.deck

  - id: three-loots
    title: There are two Loots
    source: guide 2
    cites: [sk.deal.add-ons]
    trick: loot loot loot
    refused: true

  - id: two-krakens
    title: There is one Kraken
    source: guide 2
    cites: [sk.deal.add-ons]
    trick: kraken kraken
    refused: true

  - id: two-whales
    title: There is one White Whale
    source: guide 2
    cites: [sk.deal.add-ons]
    trick: whale whale
    refused: true

  - id: card-both-held-and-on-the-table
    title: A card on the table is not in a hand as well
    source: guide 2
    cites: [sk.deal.deck]
    legal: {hand: G5 B2, trick: G5}
    refused: sk.deal.deck

  - id: card-in-two-hands
    title: No card is in two hands
    source: guide 2
    cites: [sk.deal.deck]
    setup: {hands: [B7, B7], bids: [0, 1]}
    refused: sk.deal.deck

  - id: bid-of-seven-in-round-one
    title: Seven tricks cannot be bid on one card
    source: guide 4.2
    cites: [sk.bid.range]
    setup: {hands: [G1, G2]}
    steps:
      - try: 0 bid 7
        refused: sk.bid.range
      - try: 0 bid 2
        refused: sk.bid.range
      - try: 0 bid 1
        refused: false

  - id: scoring-a-bid-of-seven-in-round-one
    title: Nor can such a bid be scored
    source: guide 4.2
    cites: [sk.bid.range]
    score: {round: 1, bid: 7, won: 1}
    refused: sk.bid.range

  - id: scoring-a-bid-of-one-in-round-one
    title: A bid of one can
    source: guide 4.4
    cites: [sk.score.exact]
    score: {round: 1, bid: 1, won: 1}
    expect: {score: 20}

  # Later bidders saw the earlier bids.
  - id: bids-stay-hidden-until-the-last
    title: Each player sees only their own bid until all are in
    source: guide 4.2
    cites: [sk.bid.simultaneous]
    setup: {hands: [G1 G2, P1 P2, Y1 Y2]}
    steps:
      - 0 bid 2
      - expect: {seen_bids: [[2, null, null], [null, null, null], [null, null, null]]}
      - 1 bid 0
      - expect: {seen_bids: [[2, null, null], [null, 0, null], [null, null, null]]}
      - 2 bid 1
    expect: {seen_bids: [[2, 0, 1], [2, 0, 1], [2, 0, 1]]}

  # A tie went to the earlier seat.
  - id: equal-top-totals-share-the-win
    title: Two equal top totals both win
    source: our reading
    cites: [sk.game.shared-win]
    setup: {hands: [G9, G2, G3], round: 10, bids: [4, 3, 3], won: [3, 3, 3], totals: [100, 50, 120]}
    steps:
      - 0 play G9
      - 1 play G2
      - 2 play G3
    expect: {totals: [180, 110, 180], game_over: true, winners: [0, 2]}

  - id: whole-table-shares-the-win
    title: So do three
    source: our reading
    cites: [sk.game.shared-win]
    setup: {hands: [G9, G2, G3], round: 10, bids: [4, 3, 3], won: [3, 3, 3], totals: [100, 120, 120]}
    steps:
      - 0 play G9
      - 1 play G2
      - 2 play G3
    expect: {game_over: true, winners: [0, 1, 2]}
