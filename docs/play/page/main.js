// The page around the table: which part is on show, and how a game begins.
import { connect } from "./client/pyodide.js";
import { complain, confirmed, dialogIsOpen, shieldFromTaps, showDialog, stopComplaining } from "./dialogs.js";
import { $, fill } from "./dom.js";
import { enableHouseRules, requiredConfig } from "./house-rules.js";
import { followLog } from "./log.js";
import { chosenBots, chosenNames, chosenSeed, keepsScore } from "./menu.js";
import { review } from "./review.js";
import { RoomSession } from "./room-session.js";
import { keepScreenAwake } from "./sand-timer.js";
import { openElsewhere, savedGame } from "./store.js";
import { drawTable, pressKey, showTimeLeft } from "./table.js";
import { TableSession } from "./table-session.js";
import { GAMES, LANG, say } from "./words.js";

let client, session;

const tableIsVisible = () => !$("game").hidden && !document.hidden && !dialogIsOpen();

function visibilityChanged() {
  session?.nowMs; // reading the clock stops or starts it
  keepScreenAwake(Boolean(session?.keepsScore) && !$("game").hidden && !document.hidden);
}

function show(part) {
  const shown = openElsewhere() ? "elsewhere" : part;
  for (const id of ["menu", "game", "elsewhere"]) $(id).hidden = id !== shown;
  $("leave").hidden = $("rules").hidden = shown !== "game";
  $("back").hidden = !session;
  $("title").textContent = shown === "game" ? say(session.facts.title) : say("Gone fishing");
  visibilityChanged();
  followLog();
  scrollTo(0, 0);
}

// For a button that changes the whole screen.
const switching = (action) => () => {
  shieldFromTaps();
  stopComplaining();
  action();
};

const redraw = () => drawTable(session, { playAgain: switching(() => show("menu")), review: switching(showReview) });

function showReview() {
  const { match, bots, quick } = session;
  async function tryAgain(revision) {
    shieldFromTaps();
    const seen = bots.map(() => revision);
    await match.at({ revision }).then((then) => begin(then, { bots, quick, seen })).catch(complain);
  }
  fill($("table"), review(session, { leave: switching(redraw), tryAgain }));
  scrollTo(0, 0);
}

async function begin(match, saved) {
  const record = await match.record();
  const next = await (record.table ? TableSession : RoomSession).open(match, record, saved);
  session?.close();
  session = next;
  $("quick").checked = session.quick;
  $("quick").parentElement.hidden = record.table;
  $("legend").textContent = session.keepsScore ? "" : say(session.facts.legend);
  $("rules").href = `../learn/${match.game}${LANG === "en" ? "" : `-${LANG}`}.html`;
  document.activeElement.blur(); // so that the first move gets the keyboard
  fill($("table"));
  fill($("log"));
  stopComplaining();
  shieldFromTaps();
  show("game");
  session.run({ onChange: redraw, onError: complain, isVisible: tableIsVisible });
}

const mayReplaceTheGame = async () =>
  !session || session.status.result || confirmed(say("A game is under way, and will be lost."), say("Give it up"));

async function start() {
  const config = await requiredConfig();
  if (!config || !(await mayReplaceTheGame())) return;
  const how = keepsScore() ? { table: true } : { seed: chosenSeed() };
  await begin(await client.new({ config, names: chosenNames(), ...how }), { bots: chosenBots(), quick: $("quick").checked });
}

async function openFile(file) {
  const load = async () => client.load({ record: JSON.parse(await file.text()) });
  const match = await load().catch(() => Promise.reject(new Error(say("That file is not a saved game that this page can open."))));
  if (!(await mayReplaceTheGame())) return match.close();
  await begin(match, { bots: chosenBots((await match.record()).names.length), quick: $("quick").checked });
}

async function resume(saved) {
  try {
    await begin(await client.load({ record: saved.record }), saved);
  } catch (cause) {
    show("menu");
    complain(new Error(say("The game that this browser had saved cannot be opened."), { cause }));
  }
}

async function showRule(link) {
  const { rules, match_rules } = await client.rules({ game: session.match.game, lang: LANG });
  const { title, statement } = [...rules, ...match_rules].find(({ id }) => id === link.dataset.rule);
  $("rule").querySelector("h2").textContent = title;
  $("rule").querySelector("p").textContent = statement;
  $("rule").querySelector("a").href = link.href;
  await showDialog($("rule"));
}

async function resign() {
  const seat = session.resigner;
  const question = say("{name}, do you give up this game?", { name: session.scene.names[seat] });
  if ((await confirmed(question, say("Resign"))) && !session.status.result) session.resign(seat);
}

function everyFrame() {
  if (session) showTimeLeft(session);
  requestAnimationFrame(everyFrame);
}

$("menu").onsubmit = (event) => {
  event.preventDefault();
  shieldFromTaps();
  start().catch(complain);
};
$("open").onchange = ({ target }) => openFile(target.files[0]).catch(complain).finally(() => (target.value = ""));
$("leave").onclick = switching(() => show("menu"));
$("back").onclick = switching(() => show("game"));
$("quick").onchange = () => session.setQuick($("quick").checked);
$("resign").onclick = () => resign().catch(complain);
$("log").onclick = (event) => {
  const link = event.target.closest("[data-rule]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  showRule(link).catch(complain);
};
document.onvisibilitychange = visibilityChanged;
addEventListener("keydown", (event) => {
  if (!tableIsVisible() || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase();
  // Enter presses the button that has the keyboard, except on the number pad.
  const isForThePad = key === "enter" && event.target.matches("body, .pad *, #sand") && $("enter")?.ariaDisabled === "false";
  if (key === "enter" && (event.repeat || isForThePad)) event.preventDefault(); // a held key would play on
  if (!event.repeat && (key !== "enter" || isForThePad)) pressKey(key);
});
for (const type of ["storage", "pageshow"]) addEventListener(type, () => openElsewhere() && show("elsewhere"));
everyFrame();

if (!savedGame()) show("menu");
client = connect({
  runtime: new URL("runtime/", import.meta.url),
  onProgress(share) {
    $("loading").querySelector("progress").value = share * 0.9;
    if (share > 0.99) $("loading").querySelector("span").textContent = say("Starting Python…");
  },
});
await client.rules({ game: Object.keys(GAMES)[0] }); // any answer shows that Python has loaded
$("start").disabled = $("open").disabled = false;
enableHouseRules(client);
if (savedGame()) await resume(savedGame());
