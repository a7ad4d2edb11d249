// Draws a view of Fish or Cut Bait. Which buttons work is up to the legal moves.
import { el, icon, moveButton } from "./dom.js";

const RIG_DICE = ["1", "2", "3", "4"];
const kept = new Set();

export const title = "Fish or Cut Bait";

export function ask({ view, moves }) {
  const { phase } = view;
  if (phase.type === "ready") return "Flip the timer to start your turn.";
  if (phase.type === "taking") return `Lucky 7! Take ${phase.owed} more.`;
  if (!phase.faces.length) return phase.type === "rigging" ? "Roll for a rig." : "Roll for fish!";
  if (phase.type === "fishing") return `Stop with ${view.catch}, or click the dice to keep and roll on.`;
  if (moves.includes("fish")) return "Go fishing with two dice, or roll on for the boat.";
  return "Collect pole, lure, bobber and boat. Click the dice to keep.";
}

export function draw(table) {
  const { view, moves } = table;
  const { phase } = view;
  const dice = phase.dice ?? RIG_DICE;
  const showing = phase.faces?.length > 0;
  if (!showing) kept.clear();
  const hinted = table.hint?.startsWith("roll") && table.hint.split(" ");
  if (hinted) for (const die of dice) kept[hinted.includes(die) ? "delete" : "add"](die);
  const thrown = dice.filter((die) => !kept.has(die));
  const offered = (move, selector, text) => moves.includes(move) && moveButton(table, move, selector, {}, text);
  return el(".fish-table", {},
    el(".timer", {},
      el("b", {}, `Round ${view.round} of ${view.config.rounds}`),
      el("progress", { id: "sand", max: view.config.turn_ms, "aria-label": "Time left" }),
      el("b", { id: "seconds" }),
    ),
    el(".tray", {},
      dice.map((die, n) => dieButton(table, die, phase.faces?.[n])),
      el(`.chip${phase.chip ? ".held" : ""}`, {}, phase.chip ? "snag free" : "no chip"),
    ),
    el(".actions", {},
      offered("flip", ".primary", "Flip the timer"),
      moves.includes("stop") &&
        moveButton(table, `roll ${thrown.join(" ")}`, ".primary", { "data-key": "roll" },
          thrown.length === 1 ? "Roll 1 die" : `Roll ${thrown.length} dice`),
      offered("fish", ".primary", "Go fishing"),
      offered("stop", "", `Stop with ${view.catch}`),
    ),
    takes(table),
    sheet(table),
    el("p.keys", {}, "Keys: 1 to 4 keep a die, R flips or rolls, F fishes, S stops."),
  );
}

function dieButton(table, die, face) {
  const landed = table.latest.findLast(({ event }) => event.type === "dice-landed")?.event;
  const fresh = landed?.dice.includes(die);
  // Dice that a snag has just cleared stay faintly in sight, so that one sees why.
  const shown = face ?? (fresh && table.view.phase.faces ? landed.faces[landed.dice.indexOf(die)] : null);
  const state = face == null ? ".cleared" : "";
  const toggle = () => {
    if (!kept.delete(die)) kept.add(die);
    table.hint = null;
    table.onChange(false);
  };
  const attributes = {
    "data-key": `die ${die}`,
    "aria-pressed": String(kept.has(die)),
    "aria-label": `keep die ${die}: ${face ?? "not thrown"}`,
    disabled: face == null || !table.moves.length,
    onclick: toggle,
  };
  return el(`button.die.${RIG_DICE.includes(die) ? "wood" : die}${state}`, attributes,
    el(`span.face${fresh ? ".fresh" : ""}`, {}, typeof shown === "number" ? [icon("fish"), shown] : shown && icon(shown)),
    el("small", {}, kept.has(die) ? "kept" : typeof shown === "string" ? shown : "\u00a0"),
  );
}

function takes(table) {
  return table.names.map((name, seat) => {
    const mine = table.moves.filter((move) => move.endsWith(` from ${seat}`));
    const buttons = mine.map((move) =>
      moveButton(table, move, "", { "aria-label": `take ${move.split(" ")[1]} from ${name}` }, move.split(" ")[1]));
    return mine.length > 0 && el(".takes", {}, el("bdi", {}, `From ${name}`), buttons);
  });
}

function sheet({ view, names, status }) {
  const rounds = Array.from({ length: view.config.rounds }, (_, n) => n);
  return el("table.sheet", {},
    el("tr", {}, el("td"), rounds.map((n) => el("th", { scope: "col" }, n + 1)), el("th", { scope: "col" }, "total")),
    view.sheet.map((line, seat) =>
      el(`tr${status.to_act === seat ? ".active" : ""}`, {},
        el("th", { scope: "row" }, el("bdi", {}, names[seat])),
        rounds.map((n) => el("td", {}, line.boxes[n])),
        el("td.total", {}, line.total),
      )),
  );
}

// Called for every frame.
export function animate(table) {
  const { view, status } = table;
  const live = table.yourTurn && status.deadline_ms !== null;
  const left = live ? status.deadline_ms - table.nowMs : view.config.turn_ms - (view.phase.used_ms ?? 0);
  const sand = document.getElementById("sand");
  if (!sand) return;
  sand.value = left;
  sand.classList.toggle("low", left < view.config.turn_ms / 4);
  document.getElementById("seconds").textContent = `${Math.ceil(Math.max(left, 0) / 1000)} s`;
}

export function buttonForKey(key) {
  const named = { r: '[data-key="roll"], [data-key="flip"]', f: '[data-key="fish"]', s: '[data-key="stop"]' }[key];
  return named ? document.querySelector(named) : document.querySelectorAll(".die")[key - 1];
}
