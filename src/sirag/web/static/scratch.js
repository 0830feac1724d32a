// The scratch board. It only moves tiles about: every score comes from the server.

import { loadDraft, saveDraft } from "./drafts.js";
import { allowDragging } from "./drag.js";
import { Grid, step } from "./grid.js";

const JOKER = "?";
const MOST_IDEAS = 12;
const byId = (id) => document.getElementById(id);
const { token, version, rack } = byId("scratch").dataset;
const words = JSON.parse(byId("scratch").dataset.words);
const form = byId("move");
const field = form.elements.message;

// A tile on the board has a square and a letter, which for a joker is lower case.
const tiles = [...byId("rack").children].map((button) => ({
  button,
  face: button.textContent,
  value: button.dataset.value,
}));
const grid = new Grid(byId("board"), words, { onTap: tapSquare, onKey: pressKey });
let chosen, cursor, putByArrow, trial, isTyped, ideas;
let asked = 0;

const tried = () => tiles.filter((tile) => tile.square);
const tileAt = (square) => tiles.find((tile) => tile.square === square);
const tileOf = (element) => tiles.find((tile) => tile.button === element) ?? tileAt(element?.dataset.square ?? "");
const isFree = (square) => !grid.isPlayed(square) && !tileAt(square);
const lettersTried = () => Object.fromEntries(tried().map(({ square, letter }) => [square, letter]));

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

// Moving tiles

function lay(letters) {
  for (const tile of tiles) tile.square = null;
  for (const [square, letter] of Object.entries(letters)) {
    const face = letter === letter.toUpperCase() ? letter : JOKER;
    const tile = tiles.find((one) => !one.square && one.face === face);
    if (tile && isFree(square)) Object.assign(tile, { square, letter });
  }
}

function askJoker() {
  const dialog = byId("joker");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue.toLowerCase())));
}

async function put(tile, square, jokerLetter = tile.square && tile.letter) {
  const letter = tile.face === JOKER ? jokerLetter || (await askJoker()) : tile.face;
  chosen = null;
  if (letter) Object.assign(tile, { square, letter });
  cursor = letter && cursor?.square === square ? nextFree(cursor) : null;
  changed();
}

function nextFree({ square, across }) {
  while (square && !isFree(square)) square = step(square, across ? 0 : 1, across ? 1 : 0);
  return square && { square, across };
}

function takeBack(tile) {
  if (cursor) cursor.square = tile.square;
  tile.square = chosen = null;
  changed();
}

function tapTile(tile) {
  if (tile.square) return takeBack(tile);
  if (cursor) return put(tile, cursor.square).then(() => (putByArrow = tile));
  chosen = chosen === tile ? null : tile;
  draw();
}

// A square tapped first takes the tiles tapped next: across, then down, then not at all.
function tapSquare(square) {
  if (tileAt(square)) return takeBack(tileAt(square));
  if (!isFree(square)) return;
  // Tile, then square, always means that square, also after a stray tap has left an arrow.
  if (putByArrow?.square && square !== cursor?.square) {
    cursor = null;
    return put(putByArrow, square);
  }
  if (chosen) return put(chosen, square);
  if (cursor?.square !== square) cursor = { square, across: true };
  else cursor = cursor.across ? { square, across: false } : null;
  draw(tried().length ? undefined : cursor ? words.arrow : words.hint);
}

function pressKey(square, key) {
  if (key === "Backspace" || key === "Delete") {
    const tile = tileAt(square) ?? tried().sort((a, b) => a.square.localeCompare(b.square, "en", { numeric: true })).pop();
    grid.focus(tile?.square);
    if (tile) takeBack(tile);
    return true;
  }
  const letter = key.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
  const free = tiles.filter((tile) => !tile.square);
  const tile = free.find(({ face }) => face === letter) ?? free.find(({ face }) => face === JOKER);
  if (!/^[A-Z?]$/.test(letter) || !tile || !isFree(square)) return false;
  cursor = { square, across: cursor?.across ?? true };
  put(tile, square, letter === JOKER ? "" : letter.toLowerCase()).then(() => grid.focus(cursor?.square));
  return true;
}

function drop(source, target) {
  const [tile, other, square] = [tileOf(source), tileOf(target), target?.dataset.square];
  if (square) return isFree(square) && put(tile, square);
  if (tile.square) return takeBack(tile);
  if (!other) return;
  const to = tiles.indexOf(other);
  tiles.splice(to, 0, ...tiles.splice(tiles.indexOf(tile), 1));
  reorder();
}

function reorder() {
  byId("rack").append(...tiles.map(({ button }) => button));
  save();
}

function shuffle() {
  for (const tile of tiles) tile.place = Math.random();
  tiles.sort((a, b) => a.place - b.place);
  reorder();
}

// Asking the server

async function ask(query) {
  const response = await fetch(`preview?${new URLSearchParams(query)}`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

const asQuery = (letters) => ({ tiles: Object.entries(letters).map((pair) => pair.join("")).join(" ") });

function changed() {
  putByArrow = null;
  isTyped = false;
  field.value = "";
  score();
}

async function score() {
  const mine = ++asked;
  trial = null;
  if (isTyped ? !field.value.trim() : !tried().length) {
    lay({});
    return draw(words.hint);
  }
  draw();
  const query = isTyped ? { message: field.value } : asQuery(lettersTried());
  const answer = await ask(query).catch(() => ({ problem: words.offline, isLost: true }));
  if (mine !== asked) return;
  if (answer.isLost) setTimeout(() => mine === asked && score(), 4000);
  else if (isTyped) lay(answer.tiles ?? {});
  trial = answer.move ? answer : null;
  if (trial && !isTyped) field.value = trial.move;
  draw(answer.problem, !answer.isLost);
}

// Ideas

function keep() {
  ideas = [trial, ...ideas.filter((idea) => idea.move !== trial.move)].slice(0, MOST_IDEAS);
  drawIdeas();
  byId("ideas").scrollIntoView({ block: "nearest", behavior: "smooth" });
}

async function rescoreIdeas() {
  const answers = await Promise.all(ideas.map((idea) => (idea.version === version ? idea : ask(asQuery(idea.tiles)))));
  ideas = answers.filter((idea) => idea.move);
  drawIdeas();
}

// Drawing

function lettersAfter({ kept, drawn }) {
  if (drawn === undefined) return kept && `${words.kept} ${kept}`;
  return (kept || drawn) && `${words.next} ${[kept, drawn].filter(Boolean).join(" + ")}`;
}

function draw(sentence, isProblem) {
  for (const tile of tiles) {
    tile.button.classList.toggle("used", Boolean(tile.square));
    tile.button.setAttribute("aria-pressed", tile === chosen);
    const name = tile.face === JOKER ? `? ${words.joker}` : tile.face;
    tile.button.setAttribute("aria-label", [name, tile.value, tile.square].filter(Boolean).join(", "));
  }
  grid.show(new Map(tried().map((tile) => [tile.square, tile])), cursor);
  byId("keep").disabled = !trial;
  byId("recall").disabled = !tried().length && !field.value;
  if (trial) {
    byId("trial").replaceChildren(
      element("b", trial.sum),
      element("span", lettersAfter(trial)),
      element("span", trial.doubt, trial.doubt && "error"),
    );
  } else if (sentence !== undefined) {
    byId("trial").replaceChildren(element("span", sentence, isProblem ? "problem-text" : ""));
  }
  save();
}

function drawIdeas() {
  const rows = [...ideas].sort((a, b) => b.score - a.score).map((idea) => {
    const [row, use, remove] = [element("li", ""), element("button", ""), element("button", "✕")];
    use.append(element("span", idea.move, "tiles"), element("span", idea.points), element("small", lettersAfter(idea)));
    use.onclick = () => {
      lay(idea.tiles);
      changed();
    };
    remove.setAttribute("aria-label", `${words.remove} ${idea.move}`);
    remove.onclick = () => {
      ideas = ideas.filter((one) => one !== idea);
      drawIdeas();
    };
    row.append(use, remove);
    return row;
  });
  byId("ideas").querySelector("ul").replaceChildren(...rows);
  byId("ideas").hidden = !rows.length;
  save();
}

function save() {
  const order = tiles.map(({ face }) => face).join("");
  saveDraft(token, { rack, order, ideas, letters: lettersTried(), typed: isTyped ? field.value : "" });
}

function restore() {
  const draft = loadDraft(token);
  const isCurrent = draft.rack === rack && !Object.keys(draft.letters).some((square) => grid.isPlayed(square));
  ideas = draft.rack === rack ? draft.ideas : [];
  if (draft.rack === rack) {
    for (const face of draft.order) tiles.push(...tiles.splice(tiles.findIndex((tile) => tile.face === face), 1));
  }
  // On a slow connection a move can be typed before this script arrives.
  isTyped = Boolean(field.value);
  if (!isTyped && isCurrent && !location.search.includes("sent")) {
    lay(draft.letters);
    field.value = draft.typed;
    isTyped = Boolean(draft.typed);
  }
  reorder();
  drawIdeas();
  score();
  rescoreIdeas().catch(() => {});
}

for (const tile of tiles) tile.button.onclick = () => tapTile(tile);
allowDragging("#rack .tile, #board .tried", drop);
byId("tools").hidden = false;
byId("shuffle").onclick = shuffle;
byId("keep").onclick = keep;
byId("recall").onclick = () => {
  lay({});
  cursor = null;
  changed();
};
let typing;
field.oninput = () => {
  isTyped = true;
  trial = cursor = null;
  asked++;
  save();
  clearTimeout(typing);
  typing = setTimeout(score, 300);
};
field.required = false;
form.onsubmit = async (event) => {
  if (isTyped && field.value.trim()) return;
  event.preventDefault();
  if (!trial) await score();
  // The whole message says which tile is the joker, where the word alone might not.
  if (trial?.message) location.assign(`${form.action}?${new URLSearchParams({ message: trial.message })}`);
  else byId("trial").animate({ translate: ["-6px", "6px", "0"], background: ["var(--warning)", "var(--warning)"] }, { duration: 200, iterations: 4 });
};
addEventListener("online", score);
restore();
