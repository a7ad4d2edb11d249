// The page's own words, and what the build knows of each game, in the chosen language.
import { choices, choose } from "./store.js";

const facts = await (await fetch(new URL("facts.json", import.meta.url))).json();

// A link may name a game and a language. They count once, so a reload follows what was chosen since.
export const ASKED_FOR = new URLSearchParams(location.search);
history.replaceState(null, "", location.pathname + location.hash);
if (Object.hasOwn(facts, ASKED_FOR.get("lang"))) choose({ lang: ASKED_FOR.get("lang") });

const wanted = [ASKED_FOR.get("lang"), choices().lang, navigator.language.replace("-", "_"), navigator.language.split("-")[0], "en"];
export const LANG = wanted.find((lang) => Object.hasOwn(facts, lang));
export const LANGUAGES = Object.entries(facts).map(([lang, { language }]) => [lang, language]);
export const GAMES = facts[LANG].games;
const known = new Map(Object.entries(facts[LANG].words));

export function say(template, blanks = {}) {
  return (known.get(template) ?? template).replace(/\{(\w+)\}/g, (blank, name) => blanks[name] ?? blank);
}

// This runs before any other module adds to the page, so it never meets a name that someone typed.
function translatePage() {
  document.documentElement.lang = LANG.replace("_", "-");
  const texts = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(/\S(.*\S)?/, (text) => say(text));
  for (const name of ["placeholder", "aria-label"]) {
    for (const node of document.querySelectorAll(`[${name}]`)) node.setAttribute(name, say(node.getAttribute(name)));
  }
}

translatePage();
