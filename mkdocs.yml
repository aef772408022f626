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
