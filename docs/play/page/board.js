// Draws any scene: its places on a grid, their pieces, and its score sheet.
import { el, icon } from "./dom.js";
import { say } from "./words.js";

// Where a move picks several pieces, as a roll does, the player marks those to keep out of it.
export function keepable({ pieces, choices }) {
  const ids = new Set(choices.flatMap(({ pick }) => (pick.length > 1 ? pick : [])));
  return pieces.map(({ id }) => id).filter((id) => ids.has(id));
}

// With `play` and `toggleKept`, the scene's choices can be tapped. `marks` maps an id to a class.
export function board(scene, { play, toggleKept, kept = new Set(), marks = new Map() }) {
  const toKeep = play ? keepable(scene) : [];
  const byId = new Map(play ? scene.choices.filter(({ pick }) => pick.length === 1).map((each) => [each.pick[0], each]) : []);

  // A place or a piece is a button just if tapping it does something.
  function item({ id, label, colour }, selector, spoken, style, ...children) {
    const attributes = { "data-id": id, title: label, style: `${style ?? ""};${paint(colour)}` };
    const classes = `${selector}.${marks.get(id) ?? ""}`;
    const choice = byId.get(id);
    if (toKeep.includes(id)) {
      const keep = { "aria-label": say("keep {piece}", { piece: label }), "aria-pressed": String(kept.has(id)) };
      return el(`button${classes}`, { ...attributes, ...keep, "data-key": id, onclick: () => toggleKept(id) }, children);
    }
    if (choice) {
      const move = { "aria-label": [choice.label, ...spoken].join(", "), "data-move": choice.move, "data-key": id };
      return el(`button${classes}.pickable`, { ...attributes, ...move, onclick: () => play(choice.move) }, children);
    }
    const role = selector.startsWith(".piece") ? "img" : "group";
    return el(`span${classes}`, { ...attributes, role, "aria-label": [label, ...(role === "img" ? spoken : [])].join(", ") }, children);
  }

  function piece(each) {
    const face = el("span.face", {}, each.icon ? icon(each.icon) : null, each.text ? el("b", {}, each.text) : null);
    const caption = each.caption ? el("small", {}, kept.has(each.id) ? say("kept") : each.caption) : null;
    const shape = `.piece.${each.kind}${each.face === null ? ".blank" : ""}`;
    return item(each, shape, each.points === null ? [] : [each.text], null, face, caption);
  }

  function place(each) {
    const pieces = scene.pieces.filter(({ place }) => place === each.id);
    const area = `grid-area: ${each.y + 1} / ${each.x + 1} / span ${each.height} / span ${each.width}`;
    const isActive = each.seat !== null && each.seat === scene.active && each.text;
    const text = each.text ? el("span.text", {}, each.text.split("\n").map((line) => el("bdi", {}, line))) : null;
    const shape = `.place.${each.kind}${each.colour ? "" : ".bare"}${isActive ? ".active" : ""}`;
    return item(each, shape, pieces.map(({ label }) => label), area, text, pieces.map(piece));
  }

  const size = (start, length) => Math.max(1, ...scene.places.map((each) => each[start] + each[length]));
  const grid = `--columns: ${size("x", "width")}; --rows: ${size("y", "height")}; background: ${scene.colour}`;
  return el(".board", { style: grid }, scene.places.map(place));
}

function paint(colour) {
  if (!colour) return "";
  const brightness = [1, 3, 5].reduce((sum, at) => sum + parseInt(colour.slice(at, at + 2), 16), 0);
  return `--colour: ${colour}; --on: var(${brightness > 3 * 128 ? "--ink" : "--paper"})`;
}

// `cell(text, seat, heading)` may give a box other content than its text.
export function sheet({ sheet: [headings, ...rows], active }, cell = (text) => text) {
  return rows.length > 0 && el("table.sheet", {},
    el("tr", {}, headings.map((text) => (text ? el("th", { scope: "col" }, text) : el("td")))),
    rows.map(([name, ...boxes], seat) =>
      el(seat === active ? "tr.active" : "tr", {},
        el("th", { scope: "row" }, el("bdi", {}, name)),
        boxes.map((text, n) => el("td", {}, cell(text, seat, headings[n + 1]))),
      )),
  );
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
