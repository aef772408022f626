site_name: skullking-tichu
site_description: The rules of Skull King and Tichu, executable
site_dir: build/manual
use_directory_urls: false
strict: true
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
hooks: [tools/manual.py]
theme:
  name: material
  font: false
  features: [content.code.copy, navigation.footer, navigation.sections]
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default, primary: blue grey}
    - {media: "(prefers-color-scheme: dark)", scheme: slate, primary: blue grey}
markdown_extensions:
  - tables
  - toc: {permalink: true, toc_depth: 3, slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}}
  - pymdownx.escapeall
  - pymdownx.highlight
  - pymdownx.superfences
plugins:
  - search: {lang: [en, ko]}
  - mkdocstrings:
      handlers:
        python:
          options:
            heading_level: 3
            members_order: source
            separate_signature: true
            show_bases: false
            show_if_no_docstring: true
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            filters: ["!^_"]
not_in_nav: /reports/*/report.md
nav:
  - Home: index.md
  - Start here:
      - Players and hosts: start/host.md
      - Analysts: start/analyst.md
      - Game builders: start/builder.md
      - Python programmers: start/python.md
  - At the table: [keeping-score.md, keeping-games-safe.md, page.md, playing.md, hosting-the-page.md]
  - The rules: [skull-king-rules.md, skull-king-expansion.md, tichu-rules.md, rulings.md, rule-search.md]
  - Your own games: [real-games.md, score-sheets.md, tichu-logs.md, advice.md, review.md]
  - Statistics:
      - Strategy guides: reports/README.md
      - simulation.md
      - long-runs.md
      - statistics.md
      - moves.md
      - what-if.md
      - comparisons.md
      - intervals.md
      - reports.md
  - Computer players:
      - skull-king-players.md
      - reports/skull-king-players.md
      - tichu-players.md
      - reports/tichu-players.md
      - search.md
      - evaluator.md
      - training.md
      - own-player.md
  - Testing a game:
      - conformance.md
      - known-failures.md
      - protocol.md
      - scenarios.md
      - skull-king-scenarios.md
      - tichu-scenarios.md
      - checking-scenarios.md
  - Reference:
      - glossary.md
      - reference/commands.md
      - reference/python.md
      - reference/columns.md
      - compatibility.md
      - performance.md
      - changelog.md
  - The project: [design.md, browser-kernel.md, contributing.md]
  - 한국어:
      - 소개: index.ko.md
      - start/host.ko.md
      - skull-king-rules.ko.md
      - tichu-rules.ko.md
