// What happened, with the rule behind each line. It is one stop for Tab, and arrows move within it.
import { $, el } from "./dom.js";

const list = $("log");
let shownLines;
let follows = true;

export function showLog({ match, facts }, lines) {
  if (lines !== shownLines) {
    list.replaceChildren();
    [shownLines, follows] = [lines, true];
  }
  for (const { text, rule, code } of lines.slice(list.children.length)) {
    const href = rule.startsWith("match.") ? "../host.html" : `../rules/${match.game}.html#${rule}`;
    const link = el("a", { href, "data-rule": rule, tabindex: -1 }, text);
    list.append(el(facts.headings.includes(code) ? "li.heading" : "li", { hidden: facts.unlogged.includes(code) }, link));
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
  const links = [...list.querySelectorAll("a")].filter((link) => link.offsetParent);
  const at = links.indexOf(event.target);
  links[at < 0 ? links.length - 1 : at + step]?.focus();
};
