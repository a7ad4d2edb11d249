// The page's own words, and what the build knows of each game, in the chosen language.
import { choices } from "./store.js";

const facts = await (await fetch(new URL("facts.json", import.meta.url))).json();
const wanted = choices().lang ?? navigator.language.slice(0, 2);
export const LANG = Object.hasOwn(facts, wanted) ? wanted : "en";
export const GAMES = facts[LANG].games;
const known = new Map(Object.entries(facts[LANG].words));

export function say(template, blanks = {}) {
  return (known.get(template) ?? template).replace(/\{(\w+)\}/g, (blank, name) => blanks[name] ?? blank);
}

// This runs before any other module adds to the page, so it never meets a name that someone typed.
function translatePage() {
  document.documentElement.lang = LANG;
  const texts = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(/\S(.*\S)?/, (text) => say(text));
  for (const name of ["placeholder", "aria-label"]) {
    for (const node of document.querySelectorAll(`[${name}]`)) node.setAttribute(name, say(node.getAttribute(name)));
  }
}

translatePage();
