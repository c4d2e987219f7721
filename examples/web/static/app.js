// The waiting room, and following a table.
import { Board } from "./board.js";
import { showLobby } from "./lobby.js";
import { $, element, report, request, say, showOnly, tokenKey } from "./page.js";

const POLL_MS = 300;
const DOUBLE_CLICK_MS = 500;

const tableId = new URLSearchParams(location.search).get("table");
const tablePath = `/api/tables/${encodeURIComponent(tableId)}`;
const token = () => localStorage.getItem(tokenKey(tableId));
const play = (move) => act("play", { move });
const board = new Board(play, showControls);
let latest = null;
let askAgain = () => {};

// The second half of a double click would land on whatever the first half brought up, so it is dropped.
let lastClick = {};
function dropDoubleClick(event) {
  const near = Math.hypot(event.clientX - lastClick.x, event.clientY - lastClick.y) < 20;
  const soon = event.timeStamp - lastClick.time < DOUBLE_CLICK_MS;
  const byKey = event.detail === 0; // Two quick presses of Enter may well choose a tile and its end.
  if (near && soon && (lastClick.acted || !byKey)) event.stopPropagation();
  else lastClick = { x: event.clientX, y: event.clientY, time: event.timeStamp };
}

async function act(action, body = {}) {
  lastClick.acted = true;
  $("error").textContent = "";
  const answer = await request(`${tablePath}/${action}`, { ply: latest.ply, ...body }, token()).catch(report);
  if (answer?.token) {
    localStorage.setItem(tokenKey(tableId), answer.token);
    location.reload();
  }
  askAgain();
}

function showWaitingRoom() {
  const seated = latest.seat !== null;
  $("waiting-for").textContent = say("{title}: waiting for players", latest);
  $("link").value = location.href;
  $("guest").hidden = seated;
  $("start").hidden = !seated;
  $("seats").replaceChildren(...latest.people.map((name, seat) => {
    const partners = latest.sides.find((side) => side.includes(seat)).filter((other) => other !== seat).join(", ");
    const row = element("li", partners ? say("Seat {seat}, with {partners}", { seat, partners }) : say("Seat {seat}", { seat }));
    const sit = () => act("sit", { seat, name: $("guest-name").value });
    if (name === null && !seated) row.append(element("button", say("Sit here"), { onclick: sit }));
    else row.append(element(name === null ? "em" : "strong", name ?? say("empty")));
    return row;
  }));
  showOnly("waiting");
}

function showTable(newHand, newPly) {
  const hadFocus = document.activeElement.closest("#board, #resign");
  const choosing = Object.keys(latest.labels).length > 0;
  showOnly("table");
  if (newHand) $("log").replaceChildren();
  const news = latest.log.slice($("log").children.length);
  $("log").append(...news.map(({ text, kind }) => element("li", text, { className: kind })));
  $("log").scrollTop = $("log").scrollHeight;
  $("resign").hidden = latest.seat === null || Boolean(latest.view.result?.standing.winners);
  $("news").replaceChildren(...latest.news.map((text) => element("p", text)));
  board.show(latest.pictures, choosing, Boolean(latest.view.result));
  if (newHand || (newPly && latest.view.result)) scrollTo(0, 0);
  if (newPly && !latest.view.result) board.reveal(latest.seat);
  const firstChoice = $("board").querySelector("[role=button]") ?? $("actions").firstChild;
  if (hadFocus) (firstChoice ?? $("status")).focus({ preventScroll: true });
  document.title = choosing ? `${say("Your move")} · ${latest.title}` : latest.title;
  $("table").dataset.ply = latest.ply;
}

function showControls() {
  const { view, seat, labels, awaited } = latest;
  // A chosen tile's moves get buttons where words tell them apart. Those with no tile, such as bids, always do.
  const named = new Set(board.candidates.map((move) => labels[move])).size === board.candidates.length;
  const spoken = view.legal_moves.filter((move) => !move.tile && move.text in labels).map((move) => move.text);
  const moves = named && board.candidates.length > 1 ? board.candidates : spoken;
  const buttons = moves.map((move) => element("button", labels[move], { value: move, onclick: () => play(move) }));
  let status = latest.prompt;
  if (board.candidates.length) status = moves === spoken ? say("Now choose an end") : say("Choose one");
  if (seat === null) status += `. ${say("You are watching")}`;
  else if (view.result && !awaited.includes(latest.people[seat])) {
    status += `. ${say("Waiting for {names}", { names: awaited.join(", ") })}`;
  } else if (view.result) {
    const text = view.result.standing.winners ? say("Play again") : say("Next hand");
    buttons.push(element("button", text, { id: "next", className: "primary", onclick: () => act("next") }));
  }
  $("actions").replaceChildren(...buttons);
  // A tile's name must not break at its hyphen.
  $("status").replaceChildren(...status.split(/(\d+-\d+)/).map((part, at) => (at % 2 ? element("b", part) : part)));
}

async function follow() {
  let drawnWidth = null;
  for (;;) {
    const width = board.width;
    const woken = new Promise((resolve) => (askAgain = resolve));
    try {
      const version = width === drawnWidth ? latest.version : -1;
      const next = await request(`${tablePath}?version=${version}&width=${width}`, null, token());
      if ("version" in next) {
        const newHand = next.hand !== latest?.hand;
        const newPly = newHand || next.ply !== latest?.ply || width !== drawnWidth;
        $("paragraphs").replaceChildren(...next.rules.map((text) => element("p", text)));
        if (drawnWidth === null) $("error").textContent = "";
        [latest, drawnWidth] = [next, width];
        if (latest.view) showTable(newHand, newPly);
        else showWaitingRoom();
      }
    } catch (error) {
      report(error);
      if (error.refused) return;
      drawnWidth = null;
    }
    setTimeout(askAgain, POLL_MS);
    await woken;
  }
}

addEventListener("click", dropDoubleClick, true);
$("board").addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
$("start").onclick = () => act("start");
$("resign").onclick = () => confirm(say("Give up the match?")) && act("resign");
$("show-rules").onclick = () => $("how-to-play").showModal();
$("link").onfocus = () => $("link").select();
(tableId ? follow() : showLobby()).catch(report);
