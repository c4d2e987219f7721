// What every screen needs. Text from people is only ever set as text.

export const $ = (id) => document.getElementById(id);

export function element(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

export function showOnly(id) {
  for (const screen of ["lobby", "waiting", "table"]) $(screen).hidden = screen !== id;
  $("leave").hidden = $("show-rules").hidden = id === "lobby";
}

// A seat's token stays in this browser and out of the address, so the address is safe to share.
export const tokenKey = (table) => `dominokit-token-${table}`;

export async function request(path, body, token) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(path, body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers });
  const data = await response.json();
  if (!response.ok) throw Object.assign(new Error(data.error), { refused: true, clash: data.clash });
  return data;
}

// The server picks a language from those that the browser asks for. The English text is the key to the rest.
const { language, words } = await request("/api/words");

export function say(text, fields = {}) {
  return (Object.hasOwn(words, text) ? words[text] : text).replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

document.documentElement.lang = language;
for (const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
  const node = walker.currentNode;
  node.data = node.data.replace(node.data.trim(), say(node.data.trim()));
}
for (const node of document.querySelectorAll("[aria-label]")) node.ariaLabel = say(node.ariaLabel);

export function report(error) {
  $("error").textContent = error.refused ? error.message : say("The server does not answer.");
}

for (const input of [$("host-name"), $("guest-name")]) {
  input.value = localStorage.getItem("dominokit-name") ?? "";
  input.oninput = () => localStorage.setItem("dominokit-name", input.value);
}
