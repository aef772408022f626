format: 1
game: skull-king
rules: {preset: guide}
cases:
  - id: mermaid
    title: A Mermaid takes the Skull King
    source: guide 4.2.1
    cites: [sk.trick.mermaid-beats-king]
    trick: skull-king mermaid
    expect: {winner: 1, next_leader: 1, bonus: 40, alliances: []}
  - id: zero-bid
    rules: {zero-bid: cards}
    score: {round: 10, players: 8, bid: 0, won: 0}
    expect: {score: 80}
  - id: two-kings
    trick: [skull-king, skull-king]
    refused: true
  - id: following
    setup: {hands: [G5 Y1, G9 B2], bids: [0, 2], turn: 0, round: 2}
    steps:
      - 0 play G5
      - {try: 1 play B2, refused: sk.follow.suit}
      - 1 play G9
      - expect: {won: [0, 1], turn: 1, over: false}
      - 1 play B2
      - 0 play Y1
    expect: {over: true, scores: [20, 40]}
