site_name: dominokit
site_description: A typed, immutable-state rules engine for domino games

theme:
  name: readthedocs
  highlightjs: false
  navigation_depth: 2
extra_css: [site.css]

nav:
  - index.md
  - tutorial.md
  - Games:
      - games/index.md
      - games/all-fives.md
      - games/muggins.md
      - games/five-up.md
      - games/fives-and-threes.md
      - games/bergen.md
      - games/draw.md
      - games/block.md
      - games/matador.md
      - games/partnership.md
      - games/chickenfoot.md
      - games/mexican-train.md
      - games/gaple.md
      - games/kozel.md
      - games/telefon.md
      - games/amazonense.md
      - games/french.md
      - games/cross.md
      - games/texas-42.md
      - games/moon.md
      - games/solitaire.md
  - Guides:
      - command.md
      - tracking.md
      - logs.md
      - positions.md
      - languages.md
      - frontends.md
      - pictures.md
      - bots.md
      - solvers.md
      - analysis.md
      - arena.md
      - adapters.md
      - variants.md
      - trick-variants.md
      - testing.md
  - Reference:
      - notation.md
      - records.md
      - limits.md
      - api.md
  - Inside:
      - architecture.md
      - performance.md

exclude_docs: |
  *.py
  __pycache__/

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - pymdownx.highlight: { noclasses: true }
  - pymdownx.superfences
  - toc: { permalink: true, toc_depth: 3 }

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 2
            members_order: source
            merge_init_into_class: true
            filters: ["!^_", "^__(call|init)__$"]
            show_bases: false
            show_if_no_docstring: true
            show_labels: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
