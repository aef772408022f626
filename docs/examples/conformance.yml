# Copy to .github/workflows/ in your own repository.
name: Rules
on: [push, pull_request]
permissions:
  contents: read
jobs:
  conform:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      # Install and build your own program here.
      - uses: OWNER/skullking-tichu@COMMIT
        with:
          game: skull-king
          command: node adapter.js
          known-failures: known-failures.yaml
