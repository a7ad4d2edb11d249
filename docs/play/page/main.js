// The page round the table: which part is on show, the prompt and the result.
import { connect } from "./client/pyodide.js";
import { $, el, icon } from "./dom.js";
import * as fish from "./fish-or-cut-bait.js";
import { extendLog } from "./log.js";
import { chosenGame, chosenSkill } from "./menu.js";
import { review } from "./review.js";
import { Session } from "./session.js";
import { openElsewhere, savedGame } from "./store.js";
import * as ukai from "./ukai.js";
import { LANG, say, translatePage } from "./words.js";

const BOARDS = { ukai, "fish-or-cut-bait": fish };
const DOUBLE_TAP_MS = 350;
let client, session, focused, movedAt;

function complain(error) {
  $("problem").textContent = error.message;
  $("problem").hidden = false;
  $("problem").scrollIntoView({ block: "nearest" });
}

// The timer runs only while the table can be seen.
const syncPause = () => session?.pause($("game").hidden || document.hidden || $("rule").open);

function show(part) {
  const shown = openElsewhere() ? "elsewhere" : part;
  for (const id of ["menu", "game", "elsewhere"]) $(id).hidden = id !== shown;
  $("leave").hidden = $("rules").hidden = shown !== "game";
  $("back").hidden = !session;
  $("title").textContent = shown === "game" ? BOARDS[session.game].title : say("Gone fishing");
  syncPause();
  scrollTo(0, 0);
}

function begin(next) {
  session?.close();
  session = next;
  $("quick").checked = session.quick ??= $("quick").checked;
  document.activeElement.blur(); // so that the first move gets the keyboard
  $("problem").hidden = true;
  $("rules").href = `../learn/${session.game}${LANG === "en" ? "" : `-${LANG}`}.html`;
  $("table").replaceChildren();
  $("log").replaceChildren();
  show("game");
  session.run(redraw, complain);
}

function redraw(animated = true) {
  const board = BOARDS[session.game];
  const { status, hint, words } = session;
  const waiting = () => {
    const name = session.names[status.to_act];
    return status.resigned?.includes(status.to_act) ? say("{name}'s stand-in is playing…", { name }) : say("{name} is playing…", { name });
  };
  const asked = status.result ? words.result : session.yourTurn ? board.ask(session) : waiting();
  const prompt = hint ? say("The master would play: {move}", { move: session.hintText }) : asked;
  const news = session.log.slice(-12).filter(({ code }) => !/^(row-dealt|turn-began|card-kept|clock-read|dice-thrown)/.test(code));
  $("table").className = animated && !hint ? "animated" : "";
  $("table").dataset.revision = status.revision;
  $("table").replaceChildren(
    status.result ? result(status.result) : el(".bar", {},
      el(`.prompt${session.yourTurn ? ".yours" : ""}`, {},
        el("b", {}, prompt),
        el("button.quiet", { "data-key": "hint", disabled: !session.yourTurn, onclick: () => session.askForHint() }, say("Hint")),
      ),
      board.gauge(session),
    ),
    board.draw(session),
    el("p.news", { "aria-hidden": "true" }, news.slice(-2).map(({ text }) => text).join(" ")),
  );
  if ($("asked").textContent !== prompt) $("asked").textContent = prompt;
  $("described").textContent = words.view;
  $("resign").hidden = Boolean(status.result) || session.resigned;
  extendLog(session);
  if (status.result) scrollTo(0, 0);
  keepFocus();
}

// Redrawing replaces the buttons, so put the keyboard back where it was, or on the first move.
function keepFocus() {
  if (document.activeElement !== document.body) return;
  const buttons = [...$("table").querySelectorAll("button:enabled")];
  const again = buttons.find((button) => button.dataset.key && button.dataset.key === focused);
  const next = again ?? buttons.find((button) => button.dataset.move) ?? buttons[0];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" }); // on a phone, the hands are below the river
}

function result({ scores, breakdown }) {
  const { names, words } = session;
  const ranked = [...names.keys()].sort((a, b) => scores[b] - scores[a]);
  const record = URL.createObjectURL(new Blob([JSON.stringify(session.record)], { type: "application/json" }));
  const items = (seat) =>
    breakdown[seat].map(({ points }, n) => el("span", {}, `${words.breakdown[seat][n]} `, el("b", {}, points)));
  return el(".result", { id: "result" },
    el("h2", {}, words.result),
    el(".actions", {},
      el("button.primary", { onclick: () => show("menu") }, say("Play again")),
      el("button.quiet", { id: "review", onclick: ({ target }) => showReview(target).catch(complain) }, say("Review")),
      el("a", { id: "download", href: record, download: `${session.game}.json` }, say("Download the record")),
    ),
    ranked.map((seat) => el("p", {}, el("b", {}, `${names[seat]}: ${scores[seat]} `), el("small", {}, items(seat)))),
  );
}

async function showReview(button) {
  const reviewed = session;
  Object.assign(button, { disabled: true, textContent: say("Thinking…") });
  const steps = await review(reviewed, BOARDS[reviewed.game]);
  if (session !== reviewed) return;
  const leave = el("button.quiet", { onclick: () => redraw(false) }, say("Back to the result"));
  $("table").className = "";
  $("table").replaceChildren(steps, leave);
  steps.querySelector("input")?.focus();
}

async function open(saved) {
  try {
    begin(await Session.resume(client, await saved()));
  } catch (error) {
    show("menu");
    complain(new Error(say("That game did not load: {cause}", { cause: error.message })));
  }
}

async function showRule(link) {
  const { rules, match_rules } = await client.rules({ game: session.game, lang: LANG });
  const { title, statement } = [...rules, ...match_rules].find(({ id }) => id === link.dataset.rule);
  $("rule").querySelector("h2").textContent = title;
  $("rule").querySelector("p").textContent = statement;
  $("rule").querySelector("a").href = link.href;
  $("rule").showModal();
  syncPause();
}

// The table changes under the finger, so a second tap would land on another move.
function dropSecondTap(event) {
  if (!event.detail) return; // a key
  if (event.timeStamp - movedAt < DOUBLE_TAP_MS) {
    event.stopPropagation();
    event.preventDefault();
  } else if (event.target.closest("[data-move]")) movedAt = event.timeStamp;
}

function frame() {
  if (session?.view) BOARDS[session.game].animate?.(session);
  requestAnimationFrame(frame);
}

$("menu").onsubmit = (event) => {
  event.preventDefault();
  Session.start(client, chosenGame(), chosenSkill()).then(begin, complain);
};
$("open").onchange = async ({ target }) => {
  await open(async () => ({ record: JSON.parse(await target.files[0].text()), skill: chosenSkill() }));
  target.value = "";
};
$("leave").onclick = () => show("menu");
$("back").onclick = () => show("game");
$("quick").onchange = () => session.setQuick($("quick").checked);
$("resign").onclick = () => session.paused(() => confirm(say("Give up this game?"))) && session.resign();
$("rule").onclose = document.onvisibilitychange = syncPause;
$("game").onclick = (event) => {
  const link = event.target.closest("[data-rule]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  showRule(link).catch(complain);
};
$("table").addEventListener("click", dropSecondTap, { capture: true });
$("table").addEventListener("focusin", (event) => (focused = event.target.dataset.key));
addEventListener("keydown", (event) => {
  if ($("game").hidden || $("rule").open || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!event.repeat) BOARDS[session.game].buttonForKey?.(event.key.toLowerCase())?.click();
  else if (event.key === "Enter") event.preventDefault(); // a held key would play on
});
for (const type of ["storage", "pageshow"]) addEventListener(type, () => openElsewhere() && show("elsewhere"));
for (const node of document.querySelectorAll("[data-art]")) node.append(...node.dataset.art.split(" ").map(icon));
translatePage();
frame();

if (!savedGame()) show("menu");
client = connect({
  runtime: new URL("runtime/", import.meta.url),
  onProgress(share) {
    $("loading").querySelector("progress").value = share * 0.9;
    if (share > 0.99) $("loading").querySelector("span").textContent = say("Starting Python…");
  },
});
await client.rules({ game: "ukai" }); // any answer shows that Python has loaded
$("start").disabled = $("open").disabled = false;
if (savedGame()) await open(savedGame);
