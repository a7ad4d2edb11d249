// Draws a view of Ukai. Which buttons work is up to the legal moves.
import { el, icon, moveButton, ruleLink, spoken } from "./dom.js";
import { PENALTY_OF_ROW } from "./facts.js";
import { CARDS, say } from "./words.js";

const COLUMNS = [..."abcde"];
const ROWS = [6, 5, 4, 3, 2, 1];
const ASKS = {
  sailing: say("Choose where to sail."),
  "sailing-on": say("High spirits! Sail once more, or stay."),
  robbing: say("A bit peckish: choose whom to rob."),
  discarding: say("A black bass: choose a card to discard."),
  eyeing: say("Eyes of a fisherman: peek at a card."),
};

export const title = say("Ukai");
export const ask = ({ view }) => ASKS[view.phase.type];
export const revealed = ({ view, state, scores, faces }) => ({ ...view, hands: state.hands, scores, faces });

export function gauge({ view }) {
  const torches = Array.from({ length: view.config.torches }, (_, n) => icon(n < view.torches ? "torch" : "torch-out"));
  return el(".torches", {}, torches, el("b", {}, say("{n} left", { n: view.torches })));
}

export function draw(table) {
  const { view } = table;
  const rows = ROWS.map((row) => [
    el("span.axis", {}, row),
    COLUMNS.map((column) => space(table, column, row)),
    penalty(view, row),
  ]);
  return el(".ukai-table", {},
    el(".water", {},
      el(".river", {},
        el("span"),
        moveButton(table, "sail goal", ".goal", {}, spoken(say("sail into the goal"), say("goal"), boats(table, "goal"))),
        el("span"),
        rows,
        el("span"),
        COLUMNS.map((column) => el(".bank", {}, el("span.axis", {}, column), boats(table, `${column}0`))),
        penalty(view, 0),
      ),
    ),
    el(".players", {},
      table.moves.includes("decline") && moveButton(table, "decline", ".primary", {}, say("No, thanks")),
      effects(table),
      table.names.map((_, seat) => player(table, seat)),
      discards(view),
      el("p.legend", {}, say("A star hides a big fish, a rock or a special card. Ending short of the goal costs the red number.")),
    ),
  );
}

// The card that a boat flipped where it lies.
function found({ view, events }, at) {
  const flip = events.findLast(({ type, space }) => type === "card-flipped" && space === at);
  return flip && view.boats[flip.seat] === at ? flip : null;
}

// What each special card beside a boat does.
function effects(table) {
  const names = new Set(table.view.boats.map((at) => found(table, at)?.card));
  return [...names].filter((name) => CARDS[name]?.rule).map((name) =>
    el(".effect", {},
      card(table.view, name),
      el("span", {}, ruleLink(table.game, CARDS[name].rule, CARDS[name].label), el("br"), CARDS[name].effect),
    ));
}

function penalty(view, row) {
  const points = view.config.penalties[PENALTY_OF_ROW[row]];
  return el("span.axis.penalty", { title: say("What it costs to end in this row") }, `−${points}`);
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
  const face = glimpse?.card ?? view.faces?.[at];
  const flip = found(table, at);
  const here = view.boats.indexOf(at);
  const peeking = view.phase.type === "eyeing";
  const [kind, word] = { "*": ["marked", say("marked")], ".": ["plain", say("plain")] }[back] ?? ["empty", say("empty")];
  const label = [
    peeking ? say("peek at {space}", { space: at }) : say("sail to {space}", { space: at }),
    face ? CARDS[face].label : word,
    ...(here < 0 ? [] : [say("{name} is here", { name: table.names[here] })]),
  ];
  return moveButton(table, `${peeking ? "peek" : "sail"} ${at}`, `.space.${kind}`, {}, spoken(label.join(", "),
    face ? card(view, face) : [back === "*" && icon("star"), glimpse && icon("eyes")],
    boats(table, at),
    flip && el(`span.found${table.latest.includes(flip) ? ".fresh" : ""}`, {}, card(view, flip.card)),
  ));
}

function card(view, name) {
  if (!name) return el("span.card.unknown", { role: "img", "aria-label": say("a hidden card") }, "?");
  const { label, art, bonus } = CARDS[name];
  const own = view.config.card_points[name];
  const points = bonus ? `${own || ""}+${bonus}` : own;
  const title = `${label} (${points})`;
  return el("span.card", { role: "img", title, "aria-label": title }, icon(art), points);
}

function player(table, seat) {
  const { view, names, moves } = table;
  const hand = view.hands[seat] ?? Array(view.hand_sizes[seat]).fill(null);
  const active = table.status.to_act === seat;
  const held = (name) =>
    seat === view.seat && moves.includes(`discard ${name}`)
      ? moveButton(table, `discard ${name}`, ".pick", {}, spoken(say("discard {card}", { card: CARDS[name].label }), card(view, name)))
      : card(view, name);
  return el(`.player${active ? ".active" : ""}`, {},
    el(".who", {},
      boat(names, seat),
      el("bdi", {}, names[seat]),
      moves.includes(`rob ${seat}`) && moveButton(table, `rob ${seat}`, ".primary", {}, spoken(say("rob {name}", { name: names[seat] }), say("Rob"))),
      el("b.score", { title: say("Score") }, view.scores[seat] ?? "?"),
    ),
    el(".hand", {}, hand.map(held), active && view.carrying.map((name) => el("span.carried", {}, card(view, name)))),
  );
}

function discards(view) {
  const gone = view.losses.filter((loss) => loss.robber === null);
  return gone.length > 0 && el(".hand.discards", {}, say("Discarded"), gone.map((loss) => card(view, loss.card)));
}
