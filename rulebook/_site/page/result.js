// How the game came out.
import { el, fileUrl } from "./dom.js";
import { say } from "./words.js";

export function result({ status, words, record, keepsScore }, { playAgain, review }) {
  const { scores, breakdown, resigned = [] } = status.result;
  const hasResigned = (seat) => resigned.includes(seat);
  const ranked = [...scores.keys()].sort((a, b) => hasResigned(a) - hasResigned(b) || scores[b] - scores[a]);
  const heading = (seat) => {
    const blanks = { name: words.names[seat], score: scores[seat] };
    return hasResigned(seat) ? say("{name} resigned, with {score}", blanks) : say("{name}: {score}", blanks);
  };
  const items = (seat) => breakdown[seat].map(({ points }, n) => el("span", {}, `${words.breakdown[seat][n]} `, el("b", {}, points)));
  return el(".result", { id: "result" },
    el("h2", {}, words.result),
    el(".row", {},
      el("button.primary", { id: "again", onclick: playAgain }, say("Play again")),
      !keepsScore && el("button.quiet", { id: "review", onclick: review }, say("Review")),
      el("a", { id: "download", href: fileUrl(record), download: `${record.game}.json` }, say("Download the record")),
    ),
    el("ol", {}, ranked.map((seat) => el("li", {}, el("b", {}, heading(seat)), el("small", {}, items(seat))))),
  );
}
