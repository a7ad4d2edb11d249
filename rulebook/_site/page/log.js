// What happened, with the rule behind each line. It is one stop for Tab, and arrows move within it.
import { $, el } from "./dom.js";

const list = $("log");
let shownLines;
let follows = true;

export function showLog({ facts }, lines) {
  if (lines !== shownLines) {
    list.replaceChildren();
    [shownLines, follows] = [lines, true];
  }
  for (const { text, rule, code, event } of lines.slice(list.children.length)) {
    const explained = facts.explainedBy.find(([field, value]) => event?.[field] === value);
    const line = el("button", { "data-rule": explained?.[2] ?? rule, tabindex: -1 }, text);
    list.append(el(facts.headings.includes(code) ? "li.heading" : "li", { hidden: facts.quiet.includes(code) }, line));
  }
  followLog();
}

export function followLog() {
  if (follows) list.scrollTop = list.scrollHeight;
}

// A hidden list has no size, so only scrolling while it is in sight says what the reader wants.
list.onscroll = () => {
  if (list.clientHeight) follows = list.scrollHeight - list.scrollTop - list.clientHeight < 8;
};

list.onkeydown = (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const lines = [...list.querySelectorAll("button")].filter((line) => line.offsetParent);
  const at = lines.indexOf(event.target);
  lines[at < 0 ? lines.length - 1 : at + step]?.focus();
};
