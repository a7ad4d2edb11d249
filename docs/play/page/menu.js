// The form for a new game. It remembers every choice but the seed.
import { $ } from "./dom.js";
import { PACE_MS } from "./facts.js";
import { choices, choose } from "./store.js";
import { LANG, say } from "./words.js";

const BOTS = [say("Heron"), say("Otter"), say("Crane"), say("Egret")];
const REMEMBERED = ["game", "player", "opponents", "skill", "timer", "rounds"];
const fields = $("menu").elements;

export function chosenGame() {
  const form = Object.fromEntries(new FormData($("menu")));
  const you = form.player.trim() || say("Angler");
  const names = [you, ...BOTS.filter((bot) => bot !== you).slice(0, form.opponents)];
  const dice = { rounds: +form.rounds, roll_ms: form.timer === "paced" ? PACE_MS : 0, lucky_seven: "lucky" in form };
  const config = { game: form.game, players: names.length, ...(form.game === "ukai" ? {} : dice) };
  return { config, names, seed: form.seed || null };
}

export const chosenSkill = () => fields.skill.value;

const before = { player: say("Angler"), ...choices() };
for (const name of REMEMBERED) if (name in before) fields[name].value = before[name];
fields.lucky.checked = before.lucky;
fields.lang.value = LANG;

$("menu").oninput = ({ target }) => {
  if (REMEMBERED.includes(target.name)) choose({ [target.name]: target.value });
  if (target === fields.lucky) choose({ lucky: target.checked });
  if (target === fields.lang && choose({ lang: target.value })) location.reload();
};
