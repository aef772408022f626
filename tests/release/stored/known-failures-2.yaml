# Known failures of `skt conform`, by cause. Fill in each reason, which is kept when this file is rewritten.
format: 2
game: skull-king
causes:
  - clause: sk.follow.suit
    reason: ""
    example:
      ask: legal
      rules: {preset: guide}
      input: {hand: [G1, B1], trick: [G2]}
    key: legal
    answer: {extra: [play B1]}
  - clause: sk.bonus.fourteen
    reason: ""
    example:
      ask: trick
      rules: {preset: guide}
      input: {cards: [G1, B14]}
    key: bonus
    expected: 20
    answer: 10
  - clause: sk.trick.first-pirate
    reason: ""
    example:
      ask: trick
      rules: {preset: guide}
      input: {cards: [pirate, pirate]}
    key: winner
    expected: 0
    answer: 1
  - clause: sk.deal.opener
    reason: ""
    example:
      ask: start
      rules: {preset: guide}
      input: {players: 2, round: 2, totals: [0, 0]}
      steps: [{deal: [[G1, G2], [G3, G4]], undealt: []}, {report: true}]
    key: turn
    expected: 1
    answer: 0
# Which of the fixed cases passed, so that a cause cannot spread unnoticed. Leave this as it is.
baseline: {"57168294": "1680000200000040000000c000e0000010800900398831a000a084800"}
