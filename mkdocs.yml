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
      - Every public name:
          - reference/index.md
          - reference/games.md
          - reference/matches.md
          - reference/tiles-and-moves.md
          - reference/views.md
          - reference/events.md
          - reference/words.md
          - reference/errors.md
          - reference/pictures.md
          - reference/tracking.md
          - reference/protocol.md
          - reference/bots.md
          - reference/analysis.md
          - reference/training.md
          - reference/layout-parts.md
          - reference/trick-parts.md
          - reference/testing.md
  - Inside:
      - architecture.md
      - performance.md

exclude_docs: |
  tools/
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
