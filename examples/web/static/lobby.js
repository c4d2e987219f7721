// A form for each game, built from the JSON Schema of its options that describe_game gives.
import { $, element, report, request, say, showOnly, tokenKey } from "./page.js";

const worded = (value) => say({ true: "yes", false: "no" }[value] ?? String(value).replaceAll("_", " "));

// Only what the player changes is sent. A derived option has no default, and so goes on following the others.
function field(name, option, changes) {
  let input;
  if (option.enum) {
    const values = "default" in option ? option.enum : [undefined, ...option.enum];
    input = element("select", "", { onchange: () => (changes[name] = values[input.selectedIndex]) });
    input.append(...values.map((value) => new Option(worded(value ?? "automatic"), value, false, value === option.default)));
  } else {
    input = element("input", "", { type: "number", min: option.minimum, max: option.maximum, placeholder: say("automatic") });
    input.value = option.default ?? "";
    input.oninput = () => (changes[name] = input.value === "" ? undefined : Number(input.value));
  }
  input.id = `option-${name}`;
  input.dataset.title = say(option.title);
  const label = element("label", input.dataset.title, { hidden: option.enum?.length === 1 });
  label.append(input, element("small", option.description));
  return label;
}

export async function showLobby() {
  const games = await request("/api/games");
  let changes;
  for (const game of games.filter((game) => !game.preset_of)) {
    const family = games.filter((other) => other === game || other.preset_of === game.name);
    family.sort((one, other) => other.first - one.first);
    $("game").append(...family.map((one, at) => new Option(at ? `– ${one.title}` : one.title, one.name)));
  }
  $("game").onchange = () => {
    const { description, properties: { players, ...rules } } = games.find((game) => game.name === $("game").value);
    changes = {};
    $("summary").textContent = description;
    $("seating").replaceChildren(field("players", { ...players, description: "" }, changes));
    $("rules").replaceChildren(...Object.entries(rules).map(([name, option]) => field(name, option, changes)));
    $("invite").hidden = players.default === 1;
  };
  $("game").onchange();
  // A browser cannot point to a wrong number in a part of the form that is folded away.
  $("rules").addEventListener("invalid", () => ($("rules").parentElement.open = true), true);
  $("lobby").onsubmit = (event) => {
    event.preventDefault();
    openTable(changes, event.submitter !== $("invite")).catch((error) => (error.clash ? showClash : report)(error));
  };
  $("lobby").oninput = clearClash;
  showOnly("lobby");
}

// Name the options at fault as the form does, and point to them.
function showClash({ clash }) {
  const inputs = clash.map((name) => $(`option-${name}`)).filter(Boolean);
  const shown = (input) => `${input.dataset.title} (${input.selectedOptions?.[0].text ?? (input.value || input.placeholder)})`;
  const rules = new Intl.ListFormat(document.documentElement.lang).format(inputs.map(shown));
  for (const input of inputs) input.ariaInvalid = true;
  $("rules").parentElement.open = true;
  $("error").textContent = inputs.length > 1
    ? say("These do not go together: {rules}. Change one of them.", { rules })
    : say("This table cannot be played with {rules}. Change it.", { rules });
}

function clearClash() {
  $("error").textContent = "";
  for (const input of $("lobby").querySelectorAll("[aria-invalid]")) input.ariaInvalid = null;
}

async function openTable(options, startNow) {
  const choices = { game: $("game").value, options, bots: $("bots").value, name: $("host-name").value };
  const { table, token } = await request("/api/tables", choices);
  localStorage.setItem(tokenKey(table), token);
  if (startNow) await request(`/api/tables/${table}/start`, {}, token);
  location.assign(`/?table=${table}`);
}
