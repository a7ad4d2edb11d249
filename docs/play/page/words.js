// The page's own words, in the chosen language. Those of the games come from the library.
import { LANGUAGES } from "./facts.js";
import { choices } from "./store.js";

const wanted = choices().lang ?? navigator.language.slice(0, 2);
export const LANG = Object.hasOwn(LANGUAGES, wanted) ? wanted : "en";
export const CARDS = LANGUAGES[LANG].cards;
const known = new Map(Object.entries(LANGUAGES[LANG].words));

export function say(template, blanks = {}) {
  return (known.get(template) ?? template).replace(/\{(\w+)\}/g, (blank, name) => blanks[name] ?? blank);
}

export function translatePage() {
  document.documentElement.lang = LANG;
  const texts = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(/\S(.*\S)?/, (text) => say(text));
  for (const name of ["placeholder", "aria-label"]) {
    for (const node of document.querySelectorAll(`[${name}]`)) node.setAttribute(name, say(node.getAttribute(name)));
  }
}
