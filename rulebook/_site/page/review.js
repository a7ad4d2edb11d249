// A finished game: the moves that cost its people most, each in the position where it was made.
import { board } from "./board.js";
import { el, fill } from "./dom.js";
import { sheet } from "./sheet.js";
import { LANG, say } from "./words.js";

const MOST_LISTED = 5;

// Rounding must not make a certainty of a chance.
function percent(share) {
  const whole = Math.round(share * 100);
  if (whole === 0 && share > 0) return "<1%";
  return whole === 100 && share < 1 ? ">99%" : `${whole}%`;
}

// A solo game is judged in points. Any smaller cost than these would show as nothing.
const isInPoints = ({ points }) => points != null;
const isWorthSaying = (verdict) => verdict.cost >= (isInPoints(verdict) ? 0.05 : 0.005);

function playedInWords(verdict, name, move) {
  if (isInPoints(verdict)) return say("{name}: {move}. Expected score: {points}.", { name, move, points: verdict.points.toFixed(1) });
  return say("{name}: {move}. Chance of winning: {chance}.", { name, move, chance: percent(verdict.chance) });
}

function betterInWords(verdict, move) {
  if (isInPoints(verdict)) return say("Better: {move}, with {points} points.", { move, points: (verdict.points + verdict.cost).toFixed(1) });
  return say("Better: {move}, with {chance}.", { move, chance: percent(verdict.chance + verdict.cost) });
}

// `leave()` goes back to the result, and `tryAgain(revision)` plays on from there.
export function review(session, { leave, tryAgain }) {
  const progress = el("progress", { value: 0, "aria-label": say("Going over the game…") });
  const node = el(".review", {},
    el(".notice", {}, el("p", {}, say("Going over the game…")), progress, el("p", {}, el("button", { id: "cancel-review", onclick: leave }, say("Cancel")))),
  );
  verdictsOf(session, progress)
    .then((verdicts) => verdicts && showVerdicts(session, verdicts, node, { leave, tryAgain }))
    .catch(session.onError);
  return node;
}

// One revision at a time, so that it can stop as soon as `progress` has left the page.
async function verdictsOf({ match, people, status }, progress) {
  const { moves } = await match.moves();
  const byBots = new Set(moves.filter(({ seat }) => people.length && !people.includes(seat)).map(({ revision }) => revision));
  const revisions = Array.from({ length: status.revision }, (_, n) => n + 1).filter((each) => !byBots.has(each));
  const verdicts = [];
  progress.max = revisions.length || 1;
  for (const revision of revisions) {
    verdicts.push(...(await match.review({ revisions: [revision] })).verdicts);
    if (!progress.isConnected) return null;
    progress.value += 1;
  }
  return verdicts.filter(({ seat }) => !people.length || people.includes(seat));
}

async function showVerdicts({ match, people, record, onError }, verdicts, node, { leave, tryAgain }) {
  const costliest = verdicts.filter(isWorthSaying).sort((a, b) => b.cost - a.cost).slice(0, MOST_LISTED);
  const position = el();
  let latest;

  async function before({ revision, seat }) {
    const then = await match.at({ revision: revision - 1 });
    return (await then.scene({ seat, lang: LANG }).finally(then.close)).scene;
  }

  const choiceOf = (scene, move) => scene.choices.find((each) => each.move === move);
  const played = (verdict, scene) => (verdict.timed_out ? say("time ran out") : choiceOf(scene, verdict.move).label);

  async function show(verdict) {
    latest = verdict;
    const scene = await before(verdict);
    if (latest !== verdict) return;
    const isMistake = isWorthSaying(verdict);
    const [own, better] = [verdict.timed_out ? [] : choiceOf(scene, verdict.move).pick, isMistake ? choiceOf(scene, verdict.best).pick : []];
    const classes = (id) => [own.includes(id) && "played", better.includes(id) && "better"].filter(Boolean).join(".");
    const step = (label, by) => {
      const other = verdicts[verdicts.indexOf(verdict) + by];
      return el("button.quiet", { "data-key": by, disabled: !other, onclick: () => show(other).catch(onError) }, label);
    };
    const focusedKey = document.activeElement.dataset.key;
    fill(position,
      el(".screenful", {},
        el(".verdict", { role: "status", "data-revision": verdict.revision },
          el("p.played", {}, playedInWords(verdict, scene.names[verdict.seat], played(verdict, scene))),
          isMistake
            ? el("p.better", {}, betterInWords(verdict, choiceOf(scene, verdict.best).label))
            : el("p", {}, say("No move was clearly better.")),
        ),
        el("p.help", {}, [scene.progress, scene.countdown?.label].filter(Boolean).join(" · ")),
        board(scene, { marks: new Map([...own, ...better].map((id) => [id, classes(id)])) }),
        el(".prompt", {},
          step(say("Back"), -1),
          !record.table && el("button.primary", { id: "try-again", onclick: () => tryAgain(verdict.revision - 1) }, say("Try again from here")),
          step(say("Next"), 1),
        ),
      ),
      sheet(scene),
    );
    [...position.querySelectorAll("[data-key]")].find(({ dataset }) => dataset.key === focusedKey)?.focus();
  }

  async function listed(verdict) {
    const scene = await before(verdict);
    const name = people.length === 1 ? [] : [scene.names[verdict.seat]];
    const onclick = () => show(verdict).then(() => position.scrollIntoView(), onError);
    return el("li", {}, el("button", { onclick },
      el("b", {}, `−${isInPoints(verdict) ? verdict.cost.toFixed(1) : percent(verdict.cost)}`),
      el("span", {}, played(verdict, scene), el("small", {}, [...name, scene.progress].join(" · "))),
    ));
  }

  const items = await Promise.all(costliest.map(listed));
  if (verdicts.length) await show(costliest[0] ?? verdicts[0]);
  fill(node,
    el(".prompt", {}, el("h2", {}, say("The costliest moves")), el("button.quiet", { id: "leave-review", onclick: leave }, say("Back to the result"))),
    items.length ? el("ol.mistakes", {}, items) : el("p", {}, say("No move was a clear mistake.")),
    el("p.help", {}, verdicts.some(isInPoints)
      ? say("Each figure is the points that a move gave up, on average.")
      : say("Each figure is the chance of winning that a move gave up. A verdict uses only what the player knew at the time.")),
    position,
  );
  node.querySelector("ol button, button")?.focus({ preventScroll: true });
}
