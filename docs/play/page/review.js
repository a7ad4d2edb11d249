// A finished game, move by move, with nothing hidden and the master's verdict on each move.
import { el } from "./dom.js";
import { LANG, say } from "./words.js";

const percent = (share) => `${Math.round(share * 100)}%`;

export async function review({ match, names, game }, board) {
  const { verdicts } = await match.review();
  const told = el("p.verdict", { role: "status" });
  const position = el();
  const slider = el("input", { type: "range", max: verdicts.length - 1, value: 0, "aria-label": say("Move") });
  const inWords = async (text) => (await match.parse({ text, lang: LANG })).text;

  async function show() {
    const n = slider.valueAsNumber;
    const { revision, seat, move, best, chance, cost } = verdicts[n];
    const { reveal } = await match.reveal({ revision });
    const [played, better] = await Promise.all([move, best].map(inWords));
    if (n !== slider.valueAsNumber) return;
    told.dataset.revision = revision;
    told.replaceChildren(
      say("{name}: {move}. Chance of winning: {chance}.", { name: names[seat], move: played, chance: percent(chance) }),
      el("b", {}, percent(cost) !== "0%" && say("Better by {cost}: {move}", { cost: percent(cost), move: better })),
    );
    const still = { game, names, status: { to_act: seat }, moves: [], events: [], latest: [], kept: new Set() };
    const table = { ...still, view: board.revealed(reveal) };
    position.replaceChildren(board.gauge(table), board.draw(table));
  }

  const button = (label, by) => el("button.quiet", { onclick: () => (slider.stepUp(by), show()) }, label);
  if (!verdicts.length) return el("p", {}, say("No move was made."));
  slider.oninput = show;
  await show();
  return el(".review", {},
    el(".bar", {}, el(".prompt", {}, button(say("Back"), -1), slider, button(say("Next"), 1)), told),
    position,
  );
}
