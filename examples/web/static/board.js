// Clicks on the picture from dominokit.render.to_svg. Whatever can be moved lists its moves in `data-moves`.

const movesOf = (piece) => piece?.dataset.moves?.split(",") ?? [];

export class Board {
  selected = null;
  #live = false;

  constructor(root, play, changed) {
    Object.assign(this, { root, play, changed });
    root.addEventListener("click", (event) => this.#press(event.target));
    root.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#select(null);
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.#press(event.target);
      root.querySelector(".offered")?.focus();
    });
  }

  show(svg, live) {
    this.root.innerHTML = svg;
    this.#live = live;
    this.#select(null);
  }

  // The selected tile's moves that no end stands for: remove or clear, in Solitaire.
  get choices() {
    return movesOf(this.selected).filter((move) => !move.includes("@"));
  }

  #press(target) {
    const piece = target.closest("[role=button]");
    const moves = movesOf(piece);
    if (piece?.matches(".offered")) this.play(moves.find((move) => movesOf(this.selected).includes(move)));
    else if (moves.length === 1 && !moves[0].includes("@")) this.play(moves[0]);
    else this.#select(piece === this.selected ? null : piece);
  }

  #select(tile) {
    this.selected = tile;
    for (const piece of this.root.querySelectorAll(".playable")) {
      const isEnd = piece.matches(".target");
      const offered = isEnd && movesOf(piece).some((move) => movesOf(tile).includes(move));
      const clickable = this.#live && (offered || !isEnd);
      piece.classList.toggle("selected", piece === tile);
      piece.classList.toggle("offered", offered);
      piece.setAttribute("role", clickable ? "button" : "img");
      piece.setAttribute("tabindex", clickable ? 0 : -1);
    }
    this.changed();
  }
}
