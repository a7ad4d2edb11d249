// The screen of a game in progress: the prompt, the news, the board and the buttons.
import { board, keepable, sheet, withMotion } from "./board.js";
import { shieldFromTaps } from "./dialogs.js";
import { $, el, fill } from "./dom.js";
import { showLog } from "./log.js";
import { result } from "./result.js";
import { scorekeeper } from "./scorekeeper.js";
import { say } from "./words.js";

const NEWS_LINES = 3;
let focused;

// `actions` has what the result's buttons do.
export function drawTable(session, actions) {
  const { step, scene, status } = session;
  if (!scene) return;
  const isHidden = step === "hand-over";
  const prompt = promptOf(session);
  if ($("table").dataset.step !== step && ["hand-over", "over"].includes(step)) scrollTo(0, 0);
  Object.assign($("table").dataset, { step, revision: status.revision });
  withMotion($("table"), () => fill($("table"), isHidden ? handOver(session) : parts(session, prompt, actions)));
  if ($("asked").textContent !== prompt && step !== "frame") $("asked").textContent = prompt;
  if (step !== "frame") $("described").textContent = isHidden ? "" : scene.description;
  $("game").querySelector("aside").hidden = isHidden;
  $("resign").style.visibility = session.resigner === null ? "hidden" : "";
  showLog(session, isHidden ? [] : session.log);
  keepFocus();
}

function promptOf({ step, scene, status, hint, isThinking, people, keepsScore }) {
  const name = scene.names[status.to_act];
  if (step === "pass" || step === "hand-over") return say("It is {name}'s turn.", { name });
  if (isThinking) return say("Thinking…");
  if (hint) return say("The master would play: {move}", { move: hint.text });
  if (step !== "turn") return scene.status;
  const needsEntry = keepsScore && !scene.choices.some(({ pick }) => pick.length);
  const prompt = needsEntry ? say("Play your turn, and then enter your catch.") : scene.prompt;
  return people.length > 1 ? say("{name}: {prompt}", { name, prompt }) : prompt;
}

function parts(session, prompt, actions) {
  const { step, scene, kept, keepsScore, hint } = session;
  const canChoose = step === "turn" && !session.isThinking;
  const hinted = scene.choices.find(({ move }) => move === hint?.move);
  const marks = new Map(hinted?.pick.length === 1 && !keepable(scene).length ? [[hinted.pick[0], "hinted"]] : []);
  const play = canChoose ? (move) => (shieldFromTaps(), session.play(move)) : null;
  const pieces = board(scene, { play, toggleKept: (id) => session.toggleKept(id), kept, marks });
  const bar = el(`.prompt${step === "turn" ? ".yours" : ""}`, {}, el("b", {}, prompt), keepsScore ? null : hintButton(session, canChoose));
  if (step === "over") return [result(session, actions), keepsScore ? scorekeeper(session) : [pieces, sheet(scene)]];
  if (keepsScore) return [bar, news(session), scorekeeper(session, pieces)];
  return [el(".screenful", {}, bar, news(session), gauge(scene), pieces, buttons(session, canChoose)), sheet(scene)];
}

function hintButton(session, canChoose) {
  const attributes = { "data-key": "hint", disabled: !canChoose, onclick: () => session.askForHint() };
  return session.isThinking ? el("progress", { "aria-label": say("Thinking…") }) : el("button.quiet", attributes, say("Hint"));
}

// The latest lines. A secret, such as a stolen card, is not pushed out by what followed it.
function news({ log, facts }) {
  const recent = log.filter(({ code }) => ![...facts.unlogged, ...facts.unannounced].includes(code)).slice(-12);
  const secret = recent.findLast((line) => line.private);
  const lines = recent.filter((line) => line !== secret).slice(-NEWS_LINES).map(({ text }) => `${text} `);
  return el(".news", { "aria-hidden": "true" }, secret ? el("b", {}, secret.text) : null, el("p", {}, el("span", {}, lines)));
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

// Every button is always there, in the same place, whether or not its move can be made.
function buttons(session, canChoose) {
  const { scene, kept, hint, facts, step } = session;
  const selected = keepable(scene).filter((id) => !kept.has(id)).join();
  const offered = canChoose ? scene.choices.filter(({ pick }) => !pick.length || pick.join() === selected) : [];
  const own = facts.buttons.map(({ verb, label, key }) => {
    const choice = offered.find(({ move }) => move.split(" ")[0] === verb);
    const attributes = { "data-key": verb, "data-shortcut": key, "data-move": choice?.move, "aria-disabled": String(!choice) };
    const onclick = () => choice && session.play(choice.move);
    return el(`button${choice ? ".primary" : ""}${choice && choice.move === hint?.move ? ".hinted" : ""}`, { ...attributes, onclick }, choice?.label ?? label);
  });
  const canPass = step === "pass";
  const pass = { id: "pass", "data-key": "pass", "aria-disabled": String(!canPass), onclick: () => canPass && (shieldFromTaps(), session.pass()) };
  return el(".buttons", {}, own, session.passesAround && el(canPass ? "button.primary" : "button", pass, say("Hide and pass on")));
}

function handOver(session) {
  const name = session.scene.names[session.status.to_act];
  return el(".notice", { id: "hand-over" },
    el("h2", {}, say("Pass the device to {name}.", { name })),
    el("button.primary", { onclick: () => (shieldFromTaps(), session.takeOver()) }, say("I am {name}", { name })),
  );
}

// Redrawing replaces the buttons, so put the keyboard back where it was, or on the first move.
function keepFocus() {
  if (document.activeElement !== document.body) return;
  const all = [...$("table").querySelectorAll("button:enabled")];
  const usable = all.filter((button) => button.getAttribute("aria-disabled") !== "true");
  const wasThere = (button) => button.dataset.key && button.dataset.key === focused;
  const waits = $("table").dataset.step === "frame";
  const next = usable.find(wasThere) ?? (waits ? all.find(wasThere) : null);
  (next ?? usable.find(({ dataset }) => dataset.move) ?? usable.find((button) => button.matches(".primary")))?.focus({ preventScroll: true });
}

export function pressKey(key) {
  const shortcut = [...$("table").querySelectorAll("[data-shortcut][data-move], .pad [data-shortcut]")];
  const button = shortcut.find(({ dataset }) => dataset.shortcut === key) ?? $("table").querySelectorAll("[aria-pressed]")[key - 1];
  button?.click();
}

$("table").addEventListener("focusin", (event) => (focused = event.target.dataset.key));
