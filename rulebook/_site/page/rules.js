// The rules under some options, as the library words them: one rule, or a page to read and print.
import { complain, showDialog } from "./dialogs.js";
import { $, el } from "./dom.js";
import { LANG } from "./words.js";

export async function showRule(client, config, id) {
  const { rules, match_rules } = await client.rules({ game: config.game, config, lang: LANG });
  const rule = [...rules, ...match_rules].find((each) => each.id === id);
  $("rule").querySelector("h2").textContent = rule.title;
  $("rule").querySelector("p").textContent = rule.statement;
  $("in-the-rulebook").hidden = !rules.includes(rule);
  if ((await showDialog($("rule"))) === "more") await showRulebook(client, config, id);
}

// It opens at how to play, or else at one rule of the reference.
export async function showRulebook(client, config, id = null) {
  const frame = $("printout").querySelector("iframe");
  async function turnTo(method, anchor) {
    for (const tab of $("printout").querySelectorAll("[data-page]")) tab.ariaPressed = String(tab.dataset.page === method);
    frame.onload = () => {
      frame.contentDocument.head.append(el("base", { target: "_blank" }));
      frame.contentDocument.getElementById(anchor)?.scrollIntoView();
    };
    frame.srcdoc = (await client[method]({ config, lang: LANG, html: true })).text;
  }
  for (const tab of $("printout").querySelectorAll("[data-page]")) tab.onclick = () => turnTo(tab.dataset.page).catch(complain);
  $("print").onclick = () => frame.contentWindow.print();
  await turnTo(id ? "reference" : "how_to_play", id);
  await showDialog($("printout"));
}
