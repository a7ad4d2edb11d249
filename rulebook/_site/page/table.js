// The screen of a game in progress: the prompt, the news, the board and the buttons.
import { board, markable, withMotion } from "./board.js";
import { shieldFromTaps } from "./dialogs.js";
import { $, button, el, fill } from "./dom.js";
import { showLog } from "./log.js";
import { result } from "./result.js";
import { scorekeeper } from "./scorekeeper.js";
import { asksForASplit } from "./session.js";
import { keepingTheSheetInPlace, sheet } from "./sheet.js";
import { splitButtons, splitSoFar } from "./split.js";
import { say } from "./words.js";

const NEWS_LINES = 3;
let focused;

const verbOf = (move) => move.split(" ")[0];

// `actions` has what the result's buttons do.
export function drawTable(session, actions) {
  const { step, scene, status } = session;
  if (!scene) return;
  const isHidden = step === "hand-over";
  const prompt = promptOf(session);
  if ($("table").dataset.step !== step && ["hand-over", "over"].includes(step)) scrollTo(0, 0);
  Object.assign($("table").dataset, { step, revision: status.revision });
  withMotion($("table"), () => keepingTheSheetInPlace($("table"), () => {
    fill($("table"), isHidden ? handOver(session) : parts(session, prompt, actions));
    fitTheNews();
  }));
  if ($("asked").textContent !== prompt && step !== "frame") $("asked").textContent = prompt;
  if (step !== "frame") $("described").textContent = isHidden ? "" : scene.description;
  $("game").querySelector("aside").hidden = isHidden;
  $("resign").style.visibility = session.resigner === null ? "hidden" : "";
  showLog(session, isHidden ? [] : session.log);
  keepFocus(session);
}

function promptOf(session) {
  const { step, split, correcting, hint, people, viewer } = session;
  const scene = split?.scene ?? session.scene;
  const name = scene.names[scene.active ?? session.status.to_act];
  // While one person's secrets are on the screen, the next must not be called to look at it.
  const isAnothersTurn = session.passesAround && viewer !== null && session.status.to_act !== viewer && scene.active !== viewer && people.includes(scene.active);
  if (step === "pass" || isAnothersTurn) return say("Your turn is over. Pass the device on.");
  if (step === "hand-over") return say("It is {name}'s turn.", { name });
  if (session.isThinking) return say("Thinking…");
  if (hint) return say("The master would play: {move}", { move: hint.text });
  if (correcting && !split?.corrects) return say("Correct {name}'s {points} in round {round}", { ...correcting, points: correcting.old });
  if (split && !asksForASplit(scene)) return say("Is this split right?");
  if (split?.corrects) return `${scene.progress} · ${say("{name}: {prompt}", { name, prompt: scene.prompt })}`;
  const prompt = session.keepsScore && !split ? say("Play your turn, and then enter its points.") : scene.prompt;
  if (step !== "turn" || !prompt) return scene.status;
  return people.length > 1 ? say("{name}: {prompt}", { name, prompt }) : prompt;
}

function parts(session, prompt, actions) {
  const { step, split, kept, keepsScore, hint, facts } = session;
  const scene = split?.scene ?? session.scene;
  const canChoose = (step === "turn" || Boolean(split)) && !session.isThinking;
  const hinted = scene.choices.find(({ move }) => move === hint?.move);
  const marks = new Map(hinted?.pick.length === 1 && !markable(scene).length ? [[hinted.pick[0], "hinted"]] : []);
  function choose(choice) {
    shieldFromTaps();
    if (split) session.chooseForTheSplit([...split.chosen, choice]);
    else session.play(choice.move);
  }
  const how = { choose: canChoose && choose, toggle: (id) => session.toggleKept(id), kept, picksByKeeping: facts.picksByKeeping, marks };
  const pieces = split && !asksForASplit(scene) ? [] : [board(scene, how), otherButtons(session, scene, canChoose && choose)];
  const bar = el(`.prompt.asks${step === "turn" ? ".yours" : ""}`, {}, el("b", {}, prompt), !keepsScore && hintButton(session, canChoose));
  if (keepsScore) {
    const isOver = session.status.result && !session.correcting;
    return [isOver ? result(session, actions) : bar, (!isOver || session.said) && news(session), scorekeeper(session, pieces)];
  }
  if (step === "over") return [result(session, actions), scene.places.length > 0 && pieces, sheet(scene)];
  const below = split ? [splitSoFar(session), splitButtons(session)] : ownButtons(session, canChoose);
  return [el(".screenful", {}, bar, !split && [news(session), gauge(scene)], pieces, below), sheet(scene)];
}

function hintButton(session, canChoose) {
  if (session.isThinking) return el("progress", { "aria-label": say("Thinking…") });
  return button("hint", say("Hint"), canChoose && !session.split?.chosen.length && (() => session.askForHint()), { class: "quiet" });
}

// The latest lines. A secret, such as a stolen card, stays among them until its owner moves again.
function news(session) {
  if (session.said) return el(".news", { role: "status" }, el("b", {}, session.said));
  const recent = session.notable(session.log.slice(-60));
  const secret = recent.findLast((line) => line.private && line.revision >= session.movedAt);
  const lines = recent.filter((line) => line !== secret).slice(-NEWS_LINES);
  return el(".news", { "aria-hidden": "true" }, secret && el("b", {}, `${secret.text} `), lines.map(({ text }) => el("span", {}, `${text} `)));
}

// The oldest sentences go, whole, until the rest fit.
function fitTheNews() {
  const box = $("table").querySelector(".news");
  const isTooHigh = () => box.offsetHeight > parseFloat(getComputedStyle(box).minHeight) + 2;
  while (box?.children.length > 1 && isTooHigh()) box.querySelector("span").remove();
}

function gauge({ progress, countdown }) {
  return countdown && el(".timer", {},
    el("b", {}, progress),
    el("progress", { max: countdown.limit_ms, value: countdown.left_ms, "aria-label": say("Time left") }),
    el("b.seconds", {}, countdown.label),
  );
}

// Called for every frame of the display.
export function showTimeLeft({ timeLeftMs }) {
  const sand = $("table").querySelector(".screenful .timer progress");
  if (!sand || timeLeftMs === null) return;
  sand.value = timeLeftMs;
  sand.classList.toggle("low", timeLeftMs < sand.max / 4);
  sand.nextSibling.textContent = say("{n} s", { n: Math.ceil(Math.max(timeLeftMs, 0) / 1000) });
}

// The moves that need no pick, and those whose pick is just what the player has marked.
function offered({ kept, facts }, scene) {
  const selected = markable(scene).filter((id) => kept.has(id) !== facts.picksByKeeping);
  return scene.choices.filter(({ pick }) => !pick.length || (pick.length === selected.length && pick.every((id) => selected.includes(id))));
}

function moveButton({ hint }, key, label, choice, press, more) {
  const classes = [choice && "primary", choice && choice.move === hint?.move && "hinted"].filter(Boolean).join(" ");
  return button(null, choice?.label ?? label, choice && press, { "data-key": key, "data-move": choice?.move, class: classes, ...more });
}

// These are always there, in the same place, so the second half of a double tap finds no other move.
function ownButtons(session, canChoose) {
  const choices = canChoose ? offered(session, session.scene) : [];
  const own = session.facts.buttons.map(({ move, label, key }) => {
    const choice = choices.find((each) => verbOf(each.move) === verbOf(move));
    return moveButton(session, verbOf(move), label, choice, () => session.play(choice.move), { "data-shortcut": key || null });
  });
  const canPass = session.step === "pass";
  const pass = button("pass", say("Hide and pass on"), canPass && (() => (shieldFromTaps(), session.pass())), { class: canPass && "primary" });
  return el(".buttons", {}, own, session.passesAround && pass);
}

function otherButtons(session, scene, choose) {
  const choices = choose ? offered(session, scene) : [];
  const own = session.split ? [] : session.facts.buttons.map(({ move }) => choices.find((each) => verbOf(each.move) === verbOf(move)));
  const others = choices.filter((each) => !own.includes(each));
  return others.length > 0 && el(".buttons.many", {}, others.map((each) => moveButton(session, each.move, "", each, () => choose(each))));
}

function handOver(session) {
  const name = session.scene.names[session.status.to_act];
  return el(".notice", { id: "hand-over" },
    el("h2", { tabindex: -1 }, say("Pass the device to {name}.", { name })),
    el("button.primary", { onclick: () => (shieldFromTaps(), session.takeOver()) }, say("I am {name}", { name })),
  );
}

// Redrawing replaces the buttons, so put the keyboard back where it was, or on the first move. It
// never lands where one more press of Enter would show a secret, or make a move that was not meant.
function keepFocus({ step, kept, keepsScore }) {
  if (document.activeElement !== document.body) return;
  const all = [...$("table").querySelectorAll("button:enabled")];
  const usable = all.filter(({ ariaDisabled }) => ariaDisabled !== "true");
  const old = all.find(({ dataset }) => dataset.key && dataset.key === focused);
  const stays = old && (usable.includes(old) || step === "frame" || kept.size > 0 || keepsScore);
  const first = usable.find((each) => each.matches(kept.size ? "[aria-pressed]" : "[data-move]")) ?? usable.find((each) => each.matches(".primary"));
  (step === "hand-over" ? $("hand-over").firstChild : stays ? old : first)?.focus({ preventScroll: true });
}

export function pressKey(key) {
  const shortcuts = [...$("table").querySelectorAll("[data-shortcut][data-move], .pad [data-shortcut]")];
  const pressed = shortcuts.find(({ dataset }) => dataset.shortcut === key) ?? $("table").querySelectorAll("[aria-pressed]")[key - 1];
  pressed?.click();
}

$("table").addEventListener("focusin", (event) => (focused = event.target.dataset.key));
