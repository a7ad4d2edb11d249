// What happened, with the rule behind each line. It is one stop for Tab, and arrows move within it.
import { $, el, ruleLink } from "./dom.js";

export function extendLog({ game, log }) {
  const list = $("log");
  const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 8;
  for (const { text, rule, code } of log.slice(list.children.length)) {
    list.append(el("li", { "data-code": code }, ruleLink(game, rule, text, { tabindex: -1 })));
  }
  if (atEnd) list.scrollTop = list.scrollHeight;
}

$("log").onkeydown = (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const links = [...$("log").querySelectorAll("a")].filter((link) => link.offsetParent);
  const at = links.indexOf(event.target);
  links[at < 0 ? links.length - 1 : at + step]?.focus();
};
