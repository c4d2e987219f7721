// The lobby, the waiting room, and following a table. Text from people is only ever set as text.
import { Board } from "./board.js";

const $ = (id) => document.getElementById(id);
const tableId = new URLSearchParams(location.search).get("table");
const tablePath = `/api/tables/${encodeURIComponent(tableId)}`;
const board = new Board($("board"), (move) => act("play", { move }), showControls);
let latest = null;

// A seat's token stays in this browser and out of the address, so the address is safe to share.
const tokenKey = (id) => `dominokit-token-${id}`;

async function request(path, body, token = localStorage.getItem(tokenKey(tableId))) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(path, body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers });
  const data = await response.json();
  if (!response.ok) throw Object.assign(new Error(data.error), { refused: true });
  return data;
}

function report(error) {
  $("error").textContent = error.refused ? error.message : "The server does not answer.";
}

let actedOn = null;
async function act(action, body = {}) {
  if (actedOn === latest.version) return; // The second half of a double click.
  actedOn = latest.version;
  try {
    return await request(`${tablePath}/${action}`, { ply: latest.ply, ...body });
  } catch (error) {
    actedOn = null;
    report(error);
  }
}

function element(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

function showOnly(id) {
  for (const screen of ["lobby", "waiting", "table"]) $(screen).hidden = screen !== id;
  $("leave").hidden = id === "lobby";
}

const capitalized = (text) => text[0].toUpperCase() + text.slice(1);
const titled = (name) => name.split("-").map((word) => (word === "and" ? word : capitalized(word))).join(" ");

async function showLobby() {
  const games = await request("/api/games");
  $("game").append(...games.map((game) => new Option(titled(game.name), game.name)));
  $("game").onchange = () => {
    const { counts, players } = games[$("game").selectedIndex];
    $("players").replaceChildren(...counts.map((count) => new Option(count, count, false, count === players)));
    $("invite").hidden = players === 1;
  };
  $("game").onchange();
  $("lobby").onsubmit = (event) => {
    event.preventDefault();
    openTable(event.submitter !== $("invite")).catch(report);
  };
  showOnly("lobby");
}

async function openTable(startNow) {
  const choices = { game: $("game").value, players: Number($("players").value), bots: $("bots").value };
  const { table, token } = await request("/api/tables", { ...choices, name: $("host-name").value });
  localStorage.setItem(tokenKey(table), token);
  if (startNow) await request(`/api/tables/${table}/start`, {}, token);
  location.assign(`/?table=${table}`);
}

function showWaitingRoom() {
  const seated = latest.seat !== null;
  $("waiting-for").textContent = `${titled(latest.game)}: waiting for players`;
  $("link").value = location.href;
  $("guest").hidden = seated;
  $("start").hidden = !seated;
  $("seats").replaceChildren(...latest.people.map((name, seat) => {
    const partner = latest.sides.find((side) => side.includes(seat)).find((other) => other !== seat);
    const row = element("li", `Seat ${seat}${partner === undefined ? "" : `, with seat ${partner}`}`);
    if (name === null && !seated) row.append(element("button", "Sit here", { onclick: () => sit(seat) }));
    else row.append(element(name === null ? "em" : "strong", name ?? "empty"));
    return row;
  }));
  showOnly("waiting");
}

async function sit(seat) {
  const answer = await act("sit", { seat, name: $("guest-name").value });
  if (!answer) return;
  localStorage.setItem(tokenKey(tableId), answer.token);
  location.reload();
}

function showTable() {
  showOnly("table");
  $("log").append(...latest.events.map((event) => element("li", event.text, { className: event.type })));
  board.show(latest.svg, latest.choosing);
  $("log").scrollTop = $("log").scrollHeight;
  $("table").dataset.ply = latest.ply;
}

function showControls() {
  const { view, seat, choosing } = latest;
  const spoken = choosing ? view.legal_moves.filter((move) => !move.tile).map((move) => move.text) : [];
  const buttons = [...spoken, ...board.choices].map((move) =>
    element("button", capitalized(move), { value: move, onclick: () => act("play", { move }) }));
  if (view.result && seat !== null && !view.result.standing.winners) {
    buttons.push(element("button", "Next hand", { id: "next", className: "primary", onclick: () => act("next") }));
  }
  $("actions").replaceChildren(...buttons);
  $("status").textContent = status();
  document.title = `${choosing ? "Your move · " : ""}${titled(latest.game)}`;
}

function status() {
  const { view, names, seat, choosing } = latest;
  if (view.result) return $("log").lastElementChild.textContent;
  if (!choosing) return `${names[view.to_move]} is to move${seat === null ? ". You are watching." : "…"}`;
  if (board.selected) return board.choices.length ? "Take one tile, or all three?" : "Now click an end.";
  const kinds = new Set(view.legal_moves.map((move) => move.type));
  if (kinds.has("Claim")) return "Add up the ends. Is there anything to claim?";
  if (kinds.has("Bid")) return "Your bid.";
  if (kinds.has("Trump")) return "You won the auction. Name trumps.";
  return "Your move. Click a tile.";
}

// Each request is answered when the table next changes. The first one after a reload brings the whole match.
async function follow() {
  let cutOff = false;
  for (;;) {
    let next;
    try {
      next = await request(`${tablePath}?version=${cutOff ? -1 : latest?.version ?? -1}&since=${latest?.ply ?? -1}`);
    } catch (error) {
      report(error);
      if (error.refused) return;
      cutOff = true;
      await new Promise((resolve) => setTimeout(resolve, 2000));
      continue;
    }
    $("error").textContent = "";
    cutOff = false;
    if (next.version === latest?.version) continue;
    latest = next;
    if (latest.view) showTable();
    else showWaitingRoom();
  }
}

$("start").onclick = () => act("start");
$("link").onfocus = () => $("link").select();
(tableId ? follow() : showLobby()).catch(report);
