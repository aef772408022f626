format: 1
game: skull-king
known:
  mermaid: failed
