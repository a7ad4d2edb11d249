// The form for a new game: which game, who plays and who starts. It remembers all but the seed.
import { $, el, fill, icon } from "./dom.js";
import { choices, choose } from "./store.js";
import { GAMES, LANG, say } from "./words.js";

const SKILLS = { random: say("random"), greedy: say("greedy"), expert: say("expert"), master: say("master") };
const NICKNAMES = [say("Angler"), say("Heron"), say("Otter"), say("Crane"), say("Egret")];
const fields = $("menu").elements;
const before = choices();

// A seat's `bot` is null for a person. A game with fewer seats leaves the last ones out.
const allSeats = before.seats ?? [null, "master", "master"].map((bot) => ({ name: "", bot }));
let first = before.first ?? 0;
let onChange = () => {};

export const chosenGame = () => fields.game.value;
export const keepsScore = () => GAMES[chosenGame()].can_keep_score && fields.mode.value === "table";
export const chosenSeed = () => fields.seed.value || null;
export const chosenSeating = () => ({ players: seats().length, first_seat: first < seats().length ? first : 0 });
export const chosenNames = () => seats().map(({ name }, seat) => name.trim() || nickname(seat));

// A saved game may have more seats than the menu.
export const chosenBots = (count = seats().length) =>
  Array.from({ length: count }, (_, seat) => (seat < allSeats.length ? allSeats[seat].bot : "master"));

export function whenSeatingChanges(listener) {
  onChange = listener;
}

export function seatFor({ game, players, first_seat }) {
  fields.game.value = game;
  allSeats.splice(players);
  while (allSeats.length < players) addSeat();
  first = first_seat;
  redraw();
  remember();
}

const nickname = (seat) => NICKNAMES[seat] ?? say("Player {n}", { n: seat + 1 });
const seats = () => allSeats.slice(0, GAMES[chosenGame()].players[1]);
const addSeat = () => allSeats.push({ name: "", bot: allSeats.at(-1).bot });
const remember = () => choose({ game: chosenGame(), mode: fields.mode.value, seats: allSeats, first });

function redraw() {
  const [fewest, most] = GAMES[chosenGame()].players;
  while (allSeats.length < fewest) addSeat();
  fill($("seats").querySelector("ol"), seats().map((seat, n) => seatRow(seat, n, seats().length > fewest)));
  $("add-seat").disabled = seats().length >= most;
  $("mode").hidden = !GAMES[chosenGame()].can_keep_score;
  fields.seed.parentElement.hidden = keepsScore();
  onChange();
}

function seatRow(seat, n, canRemove) {
  const blanks = { n: n + 1 };
  const setting = (set) => ({ target }) => (set(target.value), remember());
  const option = (value, label) => el("option", { value, selected: value === (seat.bot ?? "") }, label);
  const name = { name: "player", value: seat.name, placeholder: nickname(n), maxlength: 24, "aria-label": say("Name of player {n}", blanks) };
  const kind = { name: "bot", hidden: keepsScore(), "aria-label": say("Who plays as player {n}", blanks) };
  const starts = { type: "radio", name: "first", checked: n === chosenSeating().first_seat, "aria-label": say("Player {n} starts", blanks) };
  function remove() {
    allSeats.splice(n, 1);
    first = first === n ? 0 : first - (first > n);
    redraw();
    remember();
    $("add-seat").focus({ preventScroll: true });
  }
  return el("li", {},
    el("input", { ...name, oninput: setting((value) => (seat.name = value)) }),
    el("select", { ...kind, onchange: setting((value) => (seat.bot = value || null)) },
      option("", say("person")),
      Object.entries(SKILLS).map(([skill, label]) => option(skill, say("{skill} bot", { skill: label }))),
    ),
    el("label.starts", {}, el("input", { ...starts, onchange: setting(() => (first = n)) }), say("starts")),
    el("button.quiet", { type: "button", disabled: !canRemove, "aria-label": say("Remove player {n}", blanks), onclick: remove }, "×"),
  );
}

fill($("games"), Object.entries(GAMES).map(([name, { title, blurb, art, colour }], n) =>
  el("label.game", { style: `background: ${colour}` },
    el("input", { type: "radio", name: "game", value: name, checked: name === before.game || (!n && !GAMES[before.game]) }),
    el("span.art", {}, art.map(icon)),
    el("b", {}, say(title)),
    say(blurb),
  )));
fields.lang.value = LANG;
fields.mode.value = before.mode ?? "screen";
$("games").onchange = fields.mode.onchange = () => (redraw(), remember());
$("add-seat").onclick = () => (addSeat(), redraw(), remember());
fields.lang.onchange = () => choose({ lang: fields.lang.value }) && location.reload();
redraw();
