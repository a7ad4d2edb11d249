// The form for a new game: which game, who plays and who starts. It remembers all but the seed.
import { $, el, fill, icon } from "./dom.js";
import { choices, choose } from "./store.js";
import { ASKED_FOR, GAMES, LANG, LANGUAGES, say } from "./words.js";

const SKILLS = new Map(Object.entries({ random: say("random"), greedy: say("greedy"), expert: say("expert"), master: say("master") }));
const NICKNAMES = [say("Robin"), say("Heron"), say("Otter"), say("Crane"), say("Egret")];
const fields = $("menu").elements;
const before = choices();
const firstGame = [ASKED_FOR.get("game"), before.game, ...Object.keys(GAMES)].find((name) => Object.hasOwn(GAMES, name));

// A seat's `bot` is null for a person. A game with fewer seats leaves the last ones out.
const allSeats = before.seats ?? Array.from({ length: GAMES[firstGame].usualPlayers }, (_, n) => ({ name: "", bot: n ? "master" : null }));
let first = before.first ?? 0;
let onChange = () => {};

export const chosenGame = () => fields.game.value;
export const keepsScore = () => GAMES[chosenGame()].canKeepScore && fields.mode.value === "table";
export const chosenSeed = () => fields.seed.value || null;
export const chosenNames = () => seats().map(({ name }, seat) => name.trim() || nickname(seat));
export const usualOptions = () => GAMES[chosenGame()].defaults[seats().length];

// Not every game has these options.
export function chosenSeating() {
  const seating = { players: seats().length, first_seat: first < seats().length ? first : 0 };
  return Object.fromEntries(Object.entries(seating).filter(([name]) => name in usualOptions()));
}

// A saved game may have more seats than the menu, and another game's bot gives way to the master.
export function chosenBots(game = chosenGame(), count = seats().length) {
  const known = (bot) => (bot === null || GAMES[game].bots.includes(bot) ? bot : "master");
  return Array.from({ length: count }, (_, seat) => known(allSeats[seat]?.bot));
}

export function whenSeatingChanges(listener) {
  onChange = listener;
}

// What is not given stays as it is.
export function seatFor({ game = chosenGame(), players = allSeats.length, first_seat = first }) {
  fields.game.value = game;
  allSeats.splice(players);
  while (allSeats.length < players) allSeats.push({ name: "", bot: allSeats.at(-1).bot });
  first = first_seat;
  redraw();
  remember();
}

const nickname = (seat) => NICKNAMES[seat] ?? say("Player {n}", { n: seat + 1 });
const counts = () => Object.keys(GAMES[chosenGame()].defaults).map(Number);
const seats = () => allSeats.slice(0, counts().findLast((count) => count <= allSeats.length));
const remember = () => choose({ game: chosenGame(), mode: fields.mode.value, seats: allSeats, first });

function redraw() {
  while (allSeats.length < counts()[0]) allSeats.push({ name: "", bot: "master" });
  fill($("seats").querySelector("ol"), seats().map(seatRow));
  $("add-seat").disabled = seats().length === counts().at(-1);
  $("mode").hidden = !GAMES[chosenGame()].canKeepScore;
  $("credits").textContent = GAMES[chosenGame()].credits;
  fields.seed.parentElement.hidden = keepsScore();
  onChange();
}

function seatRow(seat, n) {
  const blanks = { n: n + 1 };
  const setting = (set) => ({ target }) => (set(target.value), remember());
  const option = (value, label) => el("option", { value, selected: value === (chosenBots()[n] ?? "") }, label);
  const name = { name: "player", value: seat.name, placeholder: nickname(n), maxlength: 24, "aria-label": say("Name of player {n}", blanks) };
  const kind = { name: "bot", hidden: keepsScore(), "aria-label": say("Who plays as player {n}", blanks) };
  const starts = { type: "radio", name: "first", checked: n === chosenSeating().first_seat, "aria-label": say("Player {n} starts", blanks) };
  function remove() {
    const players = seats().length - 1;
    allSeats.splice(n, 1);
    seatFor({ players, first_seat: first === n ? 0 : first - (first > n) });
    $("add-seat").focus({ preventScroll: true });
  }
  return el("li", {},
    el("input", { ...name, oninput: setting((value) => (seat.name = value)) }),
    el("select", { ...kind, onchange: setting((value) => (seat.bot = value || null)) },
      option("", say("person")),
      GAMES[chosenGame()].bots.map((bot) => option(bot, say("{skill} bot", { skill: SKILLS.get(bot) ?? bot }))),
    ),
    "first_seat" in usualOptions() && el("label.starts", {}, el("input", { ...starts, onchange: setting(() => (first = n)) }), say("starts")),
    el("button.quiet", { type: "button", disabled: seats().length === counts()[0], "aria-label": say("Remove player {n}", blanks), onclick: remove }, "×"),
  );
}

fill($("games"), Object.entries(GAMES).map(([name, { title, summary, art, colour }]) =>
  el("label.game", { style: `background: ${colour}` },
    el("input", { type: "radio", name: "game", value: name, checked: name === firstGame }),
    el("span.art", {}, art.map(icon)),
    el("b", {}, title),
    summary,
  )));
fill(fields.lang, LANGUAGES.map(([lang, name]) => el("option", { value: lang, lang: lang.replace("_", "-"), selected: lang === LANG }, name)));
fields.mode.value = before.mode ?? "screen";
$("games").onchange = fields.mode.onchange = () => (redraw(), remember());
$("add-seat").onclick = () => seatFor({ players: counts().find((count) => count > seats().length) });
fields.lang.onchange = () => location.assign(`?${new URLSearchParams({ game: chosenGame(), lang: fields.lang.value })}`);
redraw();
