// Draws a view of Ukai. Which buttons work is up to the legal moves.
import { el, icon, moveButton } from "./dom.js";
import { CARDS, PENALTY_OF_ROW } from "./facts.js";

const COLUMNS = [..."abcde"];
const ROWS = [6, 5, 4, 3, 2, 1];
const ASKS = {
  sailing: "Choose where to sail.",
  "sailing-on": "High spirits! Sail once more, or stay.",
  robbing: "A bit peckish: choose whom to rob.",
  discarding: "A black bass: choose a card to discard.",
  eyeing: "Eyes of a fisherman: peek at a card.",
};

export const title = "Ukai";
export const ask = ({ view }) => ASKS[view.phase.type];

export function draw(table) {
  const { view } = table;
  const torches = Array.from({ length: view.config.torches }, (_, n) =>
    icon(n < view.torches ? "torch" : "torch-out"),
  );
  const rows = ROWS.map((row) => [
    el("span.axis", {}, row),
    COLUMNS.map((column) => space(table, column, row)),
    penalty(view, row),
  ]);
  return el(".ukai-table", {},
    el(".water", {},
      el(".torches", {}, torches, el("b", {}, `${view.torches} left`)),
      el(".river", {},
        el("span"),
        moveButton(table, "sail goal", ".goal", { "aria-label": "sail into the goal" },
          "goal", boats(table, "goal")),
        el("span"),
        rows,
        el("span"),
        COLUMNS.map((column) => el(".bank", {}, el("span.axis", {}, column), boats(table, `${column}0`))),
        penalty(view, 0),
      ),
    ),
    el(".players", {},
      table.moves.includes("decline") && moveButton(table, "decline", ".primary", {}, "No, thanks"),
      table.names.map((_, seat) => player(table, seat)),
      discards(view),
      el("p.legend", {}, "A star hides a big fish, a rock or a special card. Ending short of the goal costs the red number."),
    ),
  );
}

function penalty(view, row) {
  const points = view.config.penalties[PENALTY_OF_ROW[row]];
  return el("span.axis.penalty", { title: "What it costs to end in this row" }, `−${points}`);
}

function boats({ view, names }, at) {
  return view.boats.map((where, seat) => where === at && boat(names, seat));
}

function boat(names, seat) {
  return el(`span.boat.seat-${seat}`, { title: names[seat] }, el("b", {}, [...names[seat]][0]), icon("hull"));
}

function space(table, column, row) {
  const { view } = table;
  const at = column + row;
  const back = view.river[(row - 1) * COLUMNS.length + COLUMNS.indexOf(column)];
  const glimpse = view.glimpse?.space === at ? view.glimpse : null;
  const flip = table.log.findLast(({ event }) => event.type === "card-flipped" && event.space === at);
  const here = view.boats.indexOf(at);
  const verb = view.phase.type === "eyeing" ? "peek" : "sail";
  const kind = { "*": "marked", ".": "plain" }[back] ?? "empty";
  const label = `${verb} ${at}, ${glimpse?.card ?? kind}${here < 0 ? "" : `, ${table.names[here]} is here`}`;
  return moveButton(table, `${verb} ${at}`, `.space.${kind}`, { "aria-label": label },
    back === "*" && icon("star"),
    glimpse && (glimpse.card ? card(view, glimpse.card) : icon("eyes")),
    boats(table, at),
    here >= 0 && flip?.event.seat === here &&
      el(`span.found${table.latest.includes(flip) ? ".fresh" : ""}`, {}, card(view, flip.event.card)),
  );
}

function card(view, name) {
  if (!name) return el("span.card.unknown", { role: "img", "aria-label": "a hidden card" }, "?");
  const points = view.config.card_points[name];
  const label = `${CARDS[name].label} (${points})`;
  return el("span.card", { role: "img", title: label, "aria-label": label }, icon(CARDS[name].art), points);
}

function player(table, seat) {
  const { view, names, moves } = table;
  const hand = view.hands[seat] ?? Array(view.hand_sizes[seat]).fill(null);
  const active = table.status.to_act === seat;
  const held = (name) =>
    seat === view.seat && moves.includes(`discard ${name}`)
      ? moveButton(table, `discard ${name}`, ".pick", { "aria-label": `discard ${name}` }, card(view, name))
      : card(view, name);
  return el(`.player${active ? ".active" : ""}`, {},
    el(".who", {},
      boat(names, seat),
      el("bdi", {}, names[seat]),
      moves.includes(`rob ${seat}`) && moveButton(table, `rob ${seat}`, ".primary", {}, "Rob"),
      el("b.score", { title: "Score" }, view.scores[seat] ?? "?"),
    ),
    el(".hand", {}, hand.map(held), active && view.carrying.map((name) => el("span.carried", {}, card(view, name)))),
  );
}

function discards(view) {
  const gone = view.losses.filter((loss) => loss.robber === null);
  return gone.length > 0 && el(".hand.discards", {}, "Discarded", gone.map((loss) => card(view, loss.card)));
}
