// Draws any scene: its places on a grid, and their pieces.
import { el, icon } from "./dom.js";
import { say } from "./words.js";

const SHAPES = ["card", "die", "chip"];

// The ids that a tap only marks, because one alone does not decide the move. A button then makes it.
export function markable({ places, pieces, choices }) {
  const alone = choices.filter(({ pick }) => pick.length === 1).map(({ pick }) => pick[0]);
  const ids = new Set([...choices.flatMap(({ pick }) => (pick.length > 1 ? pick : [])), ...alone.filter((id, n) => alone.indexOf(id) !== n)]);
  return [...pieces, ...places].map(({ id }) => id).filter((id) => ids.has(id));
}

// With `choose` and `toggle`, the scene's choices can be tapped. `marks` maps an id to a class.
export function board(scene, { choose, toggle, kept = new Set(), picksByKeeping, marks = new Map() }) {
  if (!scene.places.length) return el("p.position", {}, scene.description);
  const toMark = choose ? markable(scene) : [];
  const byId = new Map(choose ? scene.choices.filter(({ pick }) => pick.length === 1).map((each) => [each.pick[0], each]) : []);
  const only = (action) => (event) => (event.stopPropagation(), action()); // its place may be a button too

  // A place or a piece is a button just if tapping it does something.
  function item({ id, label, colour }, selector, spoken, style, ...children) {
    const attributes = { "data-id": id, title: label, style: `${style ?? ""};${paint(colour)}` };
    const classes = `${selector}.${marks.get(id) ?? ""}`;
    const choice = byId.get(id);
    if (toMark.includes(id)) {
      const mark = { "aria-label": picksByKeeping ? say("keep {piece}", { piece: label }) : label, "aria-pressed": String(kept.has(id)) };
      const look = picksByKeeping ? "" : ".pickable";
      return el(`button${classes}${look}`, { ...attributes, ...mark, "data-key": id, onclick: only(() => toggle(id)) }, children);
    }
    if (choice) {
      const move = { "aria-label": [choice.label, ...spoken].join(", "), "data-move": choice.move, "data-key": id };
      return el(`button${classes}.pickable`, { ...attributes, ...move, onclick: only(() => choose(choice)) }, children);
    }
    const role = selector.startsWith(".piece") ? "img" : "group";
    return el(`span${classes}`, { ...attributes, role, "aria-label": [label, ...(role === "img" ? spoken : [])].join(", ") }, children);
  }

  function piece(each) {
    const face = el("span.face", {}, each.icon ? icon(each.icon) : null, each.text ? el("b", {}, each.text) : null);
    const caption = each.caption ? el("small", {}, picksByKeeping && kept.has(each.id) ? say("kept") : each.caption) : null;
    const shape = SHAPES.includes(each.kind) ? each.kind : each.icon ? "figure" : "tile";
    return item(each, `.piece.${shape}${each.face === null ? ".blank" : ""}`, each.points === null ? [] : [each.text], null, face, caption);
  }

  function place(each) {
    const pieces = scene.pieces.filter(({ place }) => place === each.id);
    const area = `grid-area: ${each.y + 1} / ${each.x + 1} / span ${each.height} / span ${each.width}`;
    const text = each.text ? el("span.text", {}, each.text.split("\n").map((line) => el("bdi", {}, line))) : null;
    const isActive = each.seat !== null && each.seat === scene.active && each.text;
    const isBox = each.kind === "area" && each.height > 1 && each.text; // its pieces lie in rows, below its text
    const shape = `.place.${each.kind}${each.colour ? "" : ".bare"}${isActive ? ".active" : ""}${isBox ? ".boxed" : ""}`;
    const across = `--across: ${Math.ceil(Math.sqrt(pieces.length)) || 1}`;
    return item(each, shape, pieces.map(({ label }) => label), `${area}; ${across}`, text, pieces.map(piece));
  }

  const size = (start, length) => Math.max(1, ...scene.places.map((each) => each[start] + each[length]));
  const rows = Array.from({ length: size("y", "height") }, (_, y) => heightsOfRow(scene, y));
  const total = (which) => rows.reduce((sum, row) => sum + row[which], 0);
  const grid = `--columns: ${size("x", "width")}; --least: ${total(0)}px; --most: ${total(1)}px; background: ${scene.colour};
    grid-template-rows: ${rows.map(([least, most]) => `minmax(${least}px, ${most}fr)`).join(" ")}`;
  return el(".board", { style: grid }, scene.places.map(place));
}

// The least and the most pixels. A row of spaces stays high enough for a finger, and labels need less.
function heightsOfRow({ places }, y) {
  const own = places.filter((each) => each.y === y && each.height === 1 && each.kind !== "note");
  if (own.length && own.every(({ text }) => text && !text.includes("\n"))) return [22, 30];
  return own.some(({ kind }) => kind === "space") ? [44, 64] : [30, 50];
}

function paint(colour) {
  if (!colour) return "";
  const brightness = [1, 3, 5].reduce((sum, at) => sum + parseInt(colour.slice(at, at + 2), 16), 0);
  return `--colour: ${colour}; --on: var(${brightness > 3 * 128 ? "--ink" : "--paper"})`;
}

// Replaces what is on the table, and slides each piece from where it was. A new face turns up.
export function withMotion(table, redraw) {
  const pieces = () => [...table.querySelectorAll(".piece")];
  const before = new Map(pieces().map((node) => [node.dataset.id, [node.getBoundingClientRect(), node.title]]));
  redraw();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const node of pieces().filter(({ dataset }) => before.has(dataset.id))) {
    const [[from, title], to] = [before.get(node.dataset.id), node.getBoundingClientRect()];
    const [x, y] = [from.x - to.x, from.y - to.y];
    const timing = { duration: 300, easing: "ease-out" };
    if (Math.hypot(x, y) > 12) node.animate({ translate: [`${x}px ${y}px`, "0 0"], zIndex: [1, 1] }, timing);
    if (title !== node.title && !node.matches(".blank")) node.firstChild.animate({ rotate: ["y 90deg", "y 0deg"] }, timing);
  }
}
