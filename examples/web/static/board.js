// Clicks on the picture from dominokit.render.to_svg. Whatever can be moved lists its moves in `data-moves`.
import { $ } from "./page.js";

const movesOf = (piece) => piece?.dataset.moves?.split(",") ?? [];

const MARGIN = 24;
const BELOW = 56; // room for a train's name

// Scroll as little as will show all these pieces above the tray, or if they cannot fit, as many as can.
function bringIntoView(pieces) {
  if (!pieces.length) return;
  const floor = innerHeight - $("tray").offsetHeight;
  const boxes = pieces.map((piece) => piece.getBoundingClientRect());
  const shown = (shift) => boxes.filter(({ top, bottom }) => top - shift >= MARGIN - 1 && bottom - shift <= floor - BELOW + 1);
  const shifts = [0, ...boxes.flatMap(({ top, bottom }) => [top - MARGIN, bottom - floor + BELOW])];
  const [best] = shifts.sort((one, other) => shown(other).length - shown(one).length || Math.abs(one) - Math.abs(other));
  const felt = $("felt").getBoundingClientRect();
  const sideways = shown(best).map(({ left, right }) => Math.min(left - felt.left - MARGIN, 0) + Math.max(right - felt.right + MARGIN, 0));
  $("felt").scrollLeft += sideways.sort((one, other) => Math.abs(one) - Math.abs(other))[0] ?? 0;
  scrollBy(0, best);
}

export class Board {
  candidates = []; // the moves that agree with the clicks so far
  #selected = null;
  #live = false;

  constructor(play, changed) {
    Object.assign(this, { play, changed });
    $("board").addEventListener("click", ({ target }) => target.closest("button") || this.#press(target));
    $("board").addEventListener("keydown", (event) => {
      if (event.key === "Escape") {
        this.#selected?.focus();
        this.#select(null);
      }
      if (!event.target.matches("[role=button]") || ![" ", "Enter"].includes(event.key) || event.repeat) return;
      event.preventDefault();
      event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    });
  }

  // The widest table that fits, in half tiles, allowing for the picture's margins.
  get width() {
    const room = Math.floor($("board").clientWidth / 32);
    return Math.max(9, room - (room > 16 ? 2 : 1));
  }

  // The hand goes in the tray, but when it is over everybody's tiles are shown, below the table.
  show({ scores, table, hand }, live, over) {
    const anchor = () => $("felt").querySelector("[data-place=table]")?.getBoundingClientRect().top;
    const before = anchor();
    $("scores").innerHTML = scores;
    $("felt").innerHTML = table;
    $("left").innerHTML = over ? hand : "";
    $("hand").innerHTML = over ? "" : hand;
    if (!$("hand").querySelector(".tile")) $("hand").replaceChildren();
    this.#live = live;
    this.#select(null);
    // The tiles keep their place on the screen when the picture grows above them.
    scrollBy(0, anchor() - before || 0);
  }

  // Scroll to the ends that can be played, or in a game of tricks to the ring with the player's own place.
  reveal(seat) {
    const all = (selector) => [...$("felt").querySelectorAll(selector)];
    if (this.#live) bringIntoView(all(".target.playable"));
    bringIntoView(all(".place"));
    bringIntoView(all(`.place[data-seat="${seat}"]`));
  }

  #press(target) {
    const piece = target.closest("[role=button]");
    const onEnd = piece?.matches(".offered");
    const moves = movesOf(piece).filter((move) => !onEnd || movesOf(this.#selected).includes(move));
    if (moves.length === 1 && (onEnd || !moves[0].includes("@"))) return this.play(moves[0]);
    if (onEnd) this.#select(this.#selected, moves); // A matador can lie either way round.
    else this.#select(piece === this.#selected ? null : piece);
    if (!this.#selected) return;
    const next = (!onEnd && $("picture").querySelector(".offered")) || $("actions").firstChild;
    next.focus({ preventScroll: true });
    bringIntoView([...$("felt").querySelectorAll(".offered")]);
  }

  #select(tile, moves = movesOf(tile)) {
    [this.#selected, this.candidates] = [tile, moves];
    for (const piece of $("board").querySelectorAll(".playable")) {
      const isEnd = piece.matches(".target");
      const offered = isEnd && movesOf(piece).some((move) => moves.includes(move));
      const clickable = this.#live && (offered || !isEnd);
      piece.classList.toggle("selected", piece === tile);
      piece.classList.toggle("offered", offered);
      piece.setAttribute("role", clickable ? "button" : "img");
      piece.setAttribute("tabindex", clickable ? 0 : -1);
    }
    this.changed();
  }
}
