// The page around the table: which part is on show, and how a game begins.
import { connect } from "./client/pyodide.js";
import { complain, confirmed, dialogIsOpen, shieldFromTaps, stopComplaining } from "./dialogs.js";
import { $, fill } from "./dom.js";
import { enableHouseRules, requiredConfig } from "./house-rules.js";
import { followLog } from "./log.js";
import { chosenBots, chosenGame, chosenNames, chosenSeed, keepsScore } from "./menu.js";
import { askToKeepTheStorage, workOffline } from "./offline.js";
import { review } from "./review.js";
import { RoomSession } from "./room-session.js";
import { showRule, showRulebook } from "./rules.js";
import { keepScreenAwake } from "./sand-timer.js";
import { stopTheTimer } from "./scorekeeper.js";
import { openElsewhere, savedGame } from "./store.js";
import { drawTable, pressKey, showTimeLeft } from "./table.js";
import { TableSession } from "./table-session.js";
import { ASKED_FOR, GAMES, say } from "./words.js";

let client, session;

const tableIsVisible = () => !$("game").hidden && !document.hidden && !dialogIsOpen();

function visibilityChanged() {
  session?.nowMs; // reading the clock stops or starts it
  keepScreenAwake(Boolean(session?.keepsScore) && !$("game").hidden && !document.hidden);
}

function show(part) {
  if (part === "game") history.replaceState(null, "", location.pathname);
  const shown = openElsewhere() ? "elsewhere" : part;
  for (const id of ["menu", "game", "elsewhere"]) $(id).hidden = id !== shown;
  $("leave").hidden = $("rules").hidden = shown !== "game";
  $("back").hidden = !session;
  $("title").textContent = shown === "game" ? session.facts.title : say("Play");
  $("credits").textContent = (shown === "game" ? session.facts : GAMES[chosenGame()]).credits;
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
  const original = session.saved;
  async function tryAgain(revision) {
    shieldFromTaps();
    const seen = bots.map(() => revision);
    await match.at({ revision }).then((then) => begin(then, { bots, quick, seen, original })).catch(complain);
  }
  fill($("table"), review(session, { leave: switching(redraw), tryAgain }));
  scrollTo(0, 0);
}

async function begin(match, saved, staysBehind = false) {
  const record = await match.record();
  const next = await (record.table ? TableSession : RoomSession).open(match, record, saved, client);
  session?.close();
  stopTheTimer();
  session = next;
  $("quick").checked = session.quick;
  $("quick").parentElement.hidden = record.table;
  $("legend").textContent = session.keepsScore ? "" : session.facts.legend;
  $("original").hidden = !session.original;
  document.activeElement.blur(); // so that the first move gets the keyboard
  fill($("table"));
  fill($("log"));
  stopComplaining();
  shieldFromTaps();
  if (staysBehind && !$("menu").hidden) $("back").hidden = false;
  else show(staysBehind ? "menu" : "game");
  session.run({ onChange: redraw, onError: complain, isVisible: tableIsVisible });
}

// A saved game that this page cannot open may be one that another site's page can.
const mayReplaceTheGame = async () =>
  (session ? session.status.result : !savedGame()) || confirmed(say("A game is under way, and will be lost."), say("Give it up"));

async function start() {
  const config = await requiredConfig();
  if (!config || !(await mayReplaceTheGame())) return;
  askToKeepTheStorage();
  const how = keepsScore() ? { table: true } : { seed: chosenSeed() };
  await begin(await client.new({ config, names: chosenNames(), ...how }), { bots: chosenBots(), quick: $("quick").checked });
}

async function load(record) {
  if (!Object.hasOwn(GAMES, record.game)) throw new Error(`this page lacks ${record.game}`);
  return client.load({ record });
}

async function openFile(file) {
  const match = await file.text().then(JSON.parse).then(load).catch(() => Promise.reject(new Error(say("That file is not a saved game that this page can open."))));
  if (!(await mayReplaceTheGame())) return match.close();
  await begin(match, { bots: chosenBots(match.game, (await match.record()).names.length), quick: $("quick").checked });
}

async function resume(saved, staysBehind = false) {
  try {
    await begin(await load(saved.record), saved, staysBehind);
  } catch (cause) {
    show("menu");
    complain(new Error(say("The game that this browser had saved cannot be opened."), { cause }));
  }
}

function followTheAddress() {
  if (location.hash !== "#house-rules") return;
  show("menu");
  $("house-rules").open = true;
  $("house-rules").scrollIntoView();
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
  const { rule } = event.target.dataset;
  if (rule) showRule(client, session.config, rule).catch(complain);
};
$("rules").onclick = () => showRulebook(client, session.config).catch(complain);
$("original").onclick = async () => (await confirmed(say("This try will be lost."), say("Give it up"))) && resume(session.original);
onhashchange = followTheAddress;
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
followTheAddress();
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
const wantsTheMenu = location.hash === "#house-rules" || (ASKED_FOR.has("game") && ASKED_FOR.get("game") !== savedGame()?.record?.game);
if (savedGame()) await resume(savedGame(), wantsTheMenu);
workOffline();
