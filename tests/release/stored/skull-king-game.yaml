format: 1
game: skull-king
cases:
  - id: game-0
    title: "Game 0 of: skt skull-king simulate --games 1 --players 3 --policy heuristic --rules 2024 --set loot=true --set pirate-powers=true --set schedule=4,6 --seed 1"
    rules: {preset: "2024", loot: "true", pirate-powers: "true", schedule: "4,6"}
    start: {players: 3}
    steps:
      - deal:
          hands:
            - P4 B6 B11 juanita
            - B9 G12 B4 P7
            - Y4 Y8 Y5 P1
          undealt: P3 Y11 B3 G6 loot P14 harry P2 G5 P10 G7 escape rosie tigress G13 escape Y3 B10 G1 loot P8 G3 G14 Y10 Y12 Y9 G10 B5 mermaid G11 Y14 B14 B2 B13 Y7 B1 Y2 skull-king P12 bendt B8 escape Y1 rascal P11 escape escape P6 P9 mermaid P5 Y6 B7 G9 G8 P13 Y13 G2 B12 G4
      - 0 bid 3
      - 1 bid 2
      - 2 bid 0
      - 0 play P4
      - 1 play P7
      - 2 play P1
      - 1 play B4
      - 2 play Y8
      - 0 play B6
      - 0 play B11
      - 1 play B9
      - 2 play Y5
      - 0 play juanita
      - 1 play G12
      - 2 play Y4
      - expect: {scores: [60, -10, 40], totals: [60, -10, 40]}
      - deal:
          hands:
            - B10 P9 G2 G10 mermaid G4
            - tigress P5 P13 B13 Y14 escape
            - P3 Y7 G9 G11 juanita P12
          undealt: Y9 G1 B6 Y8 Y3 B8 B2 P8 G3 G8 B7 Y13 escape G13 rascal Y6 skull-king P1 Y1 escape B12 Y2 Y10 P4 G5 G14 G7 P14 P7 escape P11 escape Y12 G6 bendt P6 B4 mermaid B14 B1 P10 Y11 B9 G12 P2 Y5 loot Y4 rosie B11 B3 loot harry B5
      - 0 bid 2
      - 1 bid 2
      - 2 bid 2
      - 1 play P5
      - 2 play P3
      - 0 play mermaid
      - 0 play G2
      - 1 play escape
      - 2 play G11
      - 2 play juanita
      - 0 play G4
      - 1 play P13
      - 2 play Y7
      - 0 play P9
      - 1 play Y14
      - 1 play B13
      - 2 play P12
      - 0 play B10
      - 1 play tigress=escape
      - 2 play G9
      - 0 play G10
      - expect: {scores: [40, 50, 40], totals: [100, 40, 80], game_over: true, winners: [0]}
