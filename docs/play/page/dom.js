// Building elements. A string child always becomes a text node, so a name is never markup.
import { ART } from "./facts.js";

export const $ = (id) => document.getElementById(id);

export function el(selector = "", attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag || "div");
  node.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) node[name] = value;
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return node;
}

export function icon(name) {
  const node = el("span.icon", { "aria-hidden": "true" });
  node.innerHTML = `<svg viewBox="0 0 24 24" fill="currentColor">${ART[name]}</svg>`;
  return node;
}

// A control's content: words for a screen reader, and a picture for everyone else.
export const spoken = (words, ...picture) => [el("span.unseen", {}, words), el("span.picture", { "aria-hidden": "true" }, picture)];

export function ruleLink(game, rule, text, attributes) {
  const href = rule.startsWith("match.") ? "../host.html" : `../rules/${game}.html#${rule}`;
  return el("a", { href, "data-rule": rule, ...attributes }, text);
}

// A button for one move. It is enabled exactly when the rules list that move.
export function moveButton(table, move, selector, attributes, ...children) {
  const own = {
    "data-move": move,
    "data-key": move,
    "data-hinted": table.hint === move,
    disabled: !table.moves.includes(move),
    onclick: () => table.moves.includes(move) && table.play(move),
  };
  return el(`button${selector}`, { ...own, ...attributes }, ...children);
}
