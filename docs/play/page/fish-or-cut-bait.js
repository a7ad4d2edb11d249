// Draws a view of Fish or Cut Bait. Which buttons work is up to the legal moves.
import { el, icon, moveButton, spoken } from "./dom.js";
import { say } from "./words.js";

const RIG_DICE = ["1", "2", "3", "4"];
const ROUNDS_SHOWN = 8;

export const title = say("Fish or Cut Bait");
export const revealed = ({ view }) => view;

export function ask(table) {
  const { view, moves } = table;
  const { phase } = view;
  if (phase.type === "ready") return say("Flip the timer to start your turn.");
  if (phase.type === "taking") return say("Lucky 7! Take {n} more.", { n: phase.owed });
  if (/snagged/.test(table.latest.at(-1)?.type)) return say("A snag! Roll for a new rig.");
  if (!phase.faces.length) return phase.type === "rigging" ? say("Roll for a rig.") : say("Roll for fish!");
  if (phase.type === "fishing") return say("Stop with {n}, or click the dice to keep and roll on.", { n: view.catch });
  if (moves.includes("fish")) return say("Go fishing with two dice, or roll on for the boat.");
  return say("Collect pole, lure, bobber and boat. Click the dice to keep.");
}

export function gauge({ view }) {
  const left = view.config.turn_ms - (view.phase.used_ms ?? 0);
  return el(".timer", {},
    el("b", {}, say("Round {round} of {rounds}", { round: view.round, rounds: view.config.rounds })),
    el("progress", { max: view.config.turn_ms, value: left, "aria-label": say("Time left") }),
    el("b.seconds", {}, seconds(left)),
  );
}

const seconds = (ms) => say("{n} s", { n: Math.ceil(Math.max(ms, 0) / 1000) });

export function draw(table) {
  const { view, moves, kept } = table;
  const { phase } = view;
  const dice = phase.dice ?? RIG_DICE;
  const showing = phase.faces?.length > 0;
  if (!showing) kept.clear();
  const hinted = table.hint?.startsWith("roll") && table.hint.split(" ");
  if (hinted) for (const die of dice) kept[hinted.includes(die) ? "delete" : "add"](die);
  const thrown = dice.filter((die) => !kept.has(die));
  const offered = (move, selector, text) => moves.includes(move) && moveButton(table, move, selector, {}, text);
  // With every die kept the button does nothing, but holds on to the keyboard.
  const roll = { "data-key": "roll", disabled: false, "aria-disabled": String(!thrown.length) };
  // Dice that a snag has just cleared stay faintly in sight, so that one sees why.
  const landed = table.latest.findLast(({ type }) => type === "dice-landed");
  const cleared = phase.faces && !showing && landed;
  return el(".fish-table", {},
    el(".tray", {},
      (cleared ? landed.dice : dice).map((die, n) =>
        dieButton(table, die, n, (cleared ? landed : phase).faces?.[n], showing, landed?.dice.includes(die))),
      el(`.chip${phase.chip ? ".held" : ""}`, {}, phase.chip ? say("snag free") : say("no chip")),
    ),
    el(".actions", {},
      offered("flip", ".primary", say("Flip the timer")),
      moves.includes("stop") &&
        moveButton(table, `roll ${thrown.join(" ")}`, ".primary", roll,
          thrown.length === 1 ? say("Roll 1 die") : say("Roll {n} dice", { n: thrown.length })),
      offered("fish", ".primary", say("Go fishing")),
      offered("stop", "", say("Stop with {n}", { n: view.catch })),
    ),
    takes(table),
    sheet(table),
    table.play && el("p.keys", {}, say("Keys: 1 to 4 keep a die, R flips or rolls, F fishes, S stops.")),
  );
}

function dieButton(table, die, n, face, showing, fresh) {
  const kept = table.kept.has(die);
  const word = typeof face === "string" ? say(face) : null;
  const label = say("keep die {die}: {face}", { die: say(die), face: word ?? face ?? say("not thrown") });
  const attributes = {
    "data-key": `die ${die}`,
    "aria-pressed": String(kept),
    disabled: !showing || !table.moves.length,
    onclick: () => table.toggleKept(die),
  };
  return el(`button.die.${RIG_DICE.includes(die) ? "wood" : die}${showing ? "" : ".cleared"}`, attributes, spoken(label,
    el("small.number", {}, RIG_DICE.includes(die) ? die : table.view.phase.type === "fishing" ? n + 1 : "\u00a0"),
    el(`span.face${fresh ? ".fresh" : ""}`, {}, typeof face === "number" ? [icon("fish"), face] : face && icon(face)),
    el("small", {}, kept ? say("kept") : word ?? "\u00a0"),
  ));
}

function takes(table) {
  return table.names.map((name, seat) => {
    const mine = table.moves.filter((move) => move.endsWith(` from ${seat}`));
    const buttons = mine.map((move) =>
      moveButton(table, move, "", {}, spoken(table.words.legal_moves[table.moves.indexOf(move)], move.split(" ")[1])));
    return mine.length > 0 && el(".takes", {}, el("bdi", {}, say("From {name}", { name })), buttons);
  });
}

function sheet({ view, names, status }) {
  const all = Array.from({ length: view.config.rounds }, (_, n) => n);
  const rounds = all.slice(0, Math.max(view.round, ROUNDS_SHOWN)).slice(-ROUNDS_SHOWN);
  const lucky = view.config.lucky_seven;
  const heading = (text, title) => el("th", { scope: "col", title }, text);
  return el("table.sheet", {},
    el("tr", {},
      el("td"),
      rounds.map((n) => heading(n + 1)),
      lucky && heading("±7", say("Points taken and lost by Lucky 7")),
      heading(say("total")),
    ),
    view.sheet.map((line, seat) =>
      el(`tr${status.to_act === seat ? ".active" : ""}`, {},
        el("th", { scope: "row" }, el("bdi", {}, names[seat])),
        rounds.map((n) => el("td", {}, line.boxes[n])),
        lucky && el("td", {}, line.taken > line.lost && "+", line.taken - line.lost),
        el("td.total", {}, line.total),
      )),
  );
}

// Called for every frame.
export function animate(table) {
  const { view, status } = table;
  const sand = document.querySelector(".timer progress");
  if (!sand || !table.yourTurn || status.deadline_ms === null) return;
  const left = status.deadline_ms - table.nowMs;
  sand.value = left;
  sand.classList.toggle("low", left < view.config.turn_ms / 4);
  document.querySelector(".seconds").textContent = seconds(left);
}

export function buttonForKey(key) {
  const named = { r: '[data-key="roll"], [data-key="flip"]', f: '[data-key="fish"]', s: '[data-key="stop"]' }[key];
  return named ? document.querySelector(named) : document.querySelectorAll(".die")[key - 1];
}
