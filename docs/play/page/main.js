// The page round the table: loading, the menu, the prompt, the log and the result.
import { connect } from "./client/pyodide.js";
import { el, icon } from "./dom.js";
import { PACE_MS } from "./facts.js";
import * as fish from "./fish-or-cut-bait.js";
import { savedGame, Session } from "./session.js";
import * as ukai from "./ukai.js";

const BOARDS = { ukai, "fish-or-cut-bait": fish };
const BOTS = ["Heron", "Otter", "Crane", "Egret"];
const $ = (id) => document.getElementById(id);
let client, session, focused;

function complain(error) {
  $("problem").textContent = error.message;
  $("problem").hidden = false;
}

function showMenu(open) {
  $("menu").hidden = !open;
  $("game").hidden = $("leave").hidden = $("rules").hidden = open;
  $("back").hidden = !session;
  session?.pause(open);
  $("title").textContent = open ? "Gone fishing" : BOARDS[session.game].title;
}

function begin(next) {
  session?.close();
  session = next;
  session.quick = $("quick").checked;
  $("start").blur(); // so that the first move gets the keyboard
  $("problem").hidden = true;
  $("rules").href = `../rules/${session.game}.html`;
  $("table").replaceChildren();
  $("log").replaceChildren();
  showMenu(false);
  session.run(redraw, complain);
}

function redraw(animated = true) {
  const board = BOARDS[session.game];
  const { status, hint } = session;
  const prompt = session.yourTurn ? board.ask(session) : `${session.names[status.to_act]} is playing…`;
  const news = session.log.slice(-12).filter(({ code }) => !/^(row-dealt|turn-began|card-kept|clock-read|dice-thrown)/.test(code));
  $("table").className = animated && !hint ? "animated" : "";
  $("table").dataset.revision = status.revision;
  $("table").replaceChildren(
    status.result ? result(status.result) : el(`.prompt${session.yourTurn ? ".yours" : ""}`, {},
      el("b", { role: "status" }, hint ? `The master would play: ${session.hintText}` : prompt),
      el("button.quiet", { "data-key": "hint", disabled: !session.yourTurn, onclick: () => session.askForHint() }, "Hint"),
    ),
    board.draw(session),
    el("p.news", { "aria-hidden": "true" }, news.slice(-2).map(({ text }) => text).join(" ")),
  );
  for (const { text, rule, code } of session.log.slice($("log").children.length)) {
    const link = { href: `../rules/${session.game}.html#${rule}`, target: "_blank", title: rule };
    $("log").append(el("li", { "data-code": code }, el("a", link, text)));
  }
  $("log").scrollTop = $("log").scrollHeight;
  keepFocus();
}

// Redrawing replaces the buttons, so put the keyboard back where it was, or on the first move.
function keepFocus() {
  if (document.activeElement !== document.body) return;
  const buttons = [...$("table").querySelectorAll("button:enabled")];
  const again = buttons.find((button) => button.dataset.key === focused);
  const next = again ?? buttons.find((button) => button.dataset.move) ?? buttons[0];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" }); // on a phone, the hands are below the river
}

function result({ scores, breakdown }) {
  const { names, words } = session;
  const ranked = [...names.keys()].sort((a, b) => scores[b] - scores[a]);
  const items = (seat) =>
    breakdown[seat].map(({ points }, n) => el("span", {}, `${words.breakdown[seat][n]} `, el("b", {}, points)));
  return el(".result", { id: "result" },
    el("h2", {}, words.result),
    ranked.map((seat) => el("p", {}, el("b", {}, `${names[seat]}: ${scores[seat]} `), el("small", {}, items(seat)))),
    el("button.primary", { onclick: () => showMenu(true) }, "Play again"),
  );
}

function frame() {
  if (session?.view) BOARDS[session.game].animate?.(session);
  requestAnimationFrame(frame);
}

$("menu").onsubmit = (event) => {
  event.preventDefault();
  const form = Object.fromEntries(new FormData($("menu")));
  const you = form.player.trim() || "Angler";
  const names = [you, ...BOTS.filter((bot) => bot !== you).slice(0, form.opponents)];
  const dice = { rounds: +form.rounds, roll_ms: form.timer === "paced" ? PACE_MS : 0, lucky_seven: "lucky" in form };
  const config = { game: form.game, players: names.length, ...(form.game === "ukai" ? {} : dice) };
  Session.start(client, { config, names, seed: form.seed || null }, form.skill).then(begin, complain);
};
$("leave").onclick = () => showMenu(true);
$("back").onclick = () => showMenu(false);
$("quick").onchange = () => session.setQuick($("quick").checked);
$("table").addEventListener("focusin", (event) => (focused = event.target.dataset.key));
addEventListener("keydown", (event) => {
  if ($("game").hidden || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  BOARDS[session.game].buttonForKey?.(event.key.toLowerCase())?.click();
});
for (const node of document.querySelectorAll("[data-art]")) node.append(...node.dataset.art.split(" ").map(icon));
frame();

const saved = savedGame();
$("menu").hidden = Boolean(saved);
try {
  client = connect({
    runtime: new URL("runtime/", import.meta.url),
    onProgress(share) {
      $("loading").querySelector("progress").value = share * 0.9;
      if (share > 0.99) $("loading").querySelector("span").textContent = "Starting Python…";
    },
  });
  await client.rules({ game: "ukai" }); // any answer shows that Python has loaded
  $("start").disabled = false;
  if (saved) {
    $("quick").checked = saved.quick;
    await Session.resume(client, saved).then(begin, (error) => {
      showMenu(true);
      complain(new Error(`The saved game did not load: ${error.message}`));
    });
  }
} catch (error) {
  complain(new Error(
    `Python did not load (${error.message}). To build this page with it, run: python docs/play/build.py --serve`,
  ));
}
$("loading").hidden = true;
