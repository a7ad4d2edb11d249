// Keeping score for real dice: a timer, a number pad, and a sheet whose boxes can be corrected.
import { sheet } from "./board.js";
import { shieldFromTaps } from "./dialogs.js";
import { el } from "./dom.js";
import { SandTimer } from "./sand-timer.js";
import { LANG, say } from "./words.js";

const MOST_DIGITS = 3;
const pads = new WeakMap(); // what is typed for each session, and the box that it is for

export function scorekeeper(session, pieces) {
  const { scene, status, step } = session;
  if (pads.get(session)?.revision !== status.revision) {
    pads.get(session)?.timer.reset();
    const timer = pads.get(session)?.timer ?? new SandTimer(scene.countdown.limit_ms);
    pads.set(session, { revision: status.revision, typed: "", correcting: null, timer });
  }
  const pad = pads.get(session);
  const change = (changes) => (Object.assign(pad, changes), session.onChange());
  const isBusy = step === "frame";
  const mustPick = scene.choices.some(({ pick }) => pick.length);

  async function correct(seat, heading) {
    const revision = await revisionOfBox(session, seat, heading);
    if (revision) change({ typed: "", correcting: { revision, seat, heading } });
  }

  // Only the rounds have a number as their heading.
  function box(text, seat, heading) {
    if (!text || !Number(heading)) return text;
    const label = say("Correct {name}'s {points} in round {round}", { name: scene.names[seat], points: text, round: heading });
    const isChosen = pad.correcting?.seat === seat && pad.correcting.heading === heading;
    const onclick = () => correct(seat, heading).catch(session.onError);
    return el(isChosen ? "button.box.chosen" : "button.box", { "aria-label": label, disabled: isBusy, onclick }, text);
  }

  function keys() {
    const { correcting, typed } = pad;
    const key = (text, shortcut, onclick, more) => el("button", { "data-key": shortcut, "data-shortcut": shortcut, onclick, ...more }, text);
    const digit = (n) => key(n, n, () => change({ typed: String(Number(typed + n)).slice(0, MOST_DIGITS) }));
    const canEnter = typed !== "" && !isBusy;
    function enter() {
      if (!canEnter) return;
      shieldFromTaps(); // the rows of a Lucky 7 may take the pad's place
      if (correcting) session.amend(correcting.revision, typed);
      else session.enter(typed);
    }
    const title = correcting ? say("{name}, round {round}", { name: scene.names[correcting.seat], round: correcting.heading }) : say("Catch");
    return el(".pad", {},
      el("p", { role: "status" }, el("bdi", {}, title), el("b", {}, typed || "–")),
      [..."123456789"].map(digit),
      key("⌫", "backspace", () => change({ typed: typed.slice(0, -1) }), { "aria-label": say("Delete a digit") }),
      digit("0"),
      key(say("Enter"), "enter", enter, { id: "enter", class: "primary", "aria-disabled": String(!canEnter) }),
    );
  }

  const canUndo = !isBusy && session.record.actions.length + session.record.resignations.length > 0;
  const undo = { id: "undo", "data-key": "undo", "aria-disabled": String(!canUndo), onclick: () => canUndo && (shieldFromTaps(), session.undo()) };
  const cancel = { id: "cancel-correction", onclick: () => change({ typed: "", correcting: null }) };
  return [
    el(".keeper", {}, pad.correcting ? keys() : mustPick ? pieces : !status.result && [pad.timer.node, keys()]),
    el(".prompt", {},
      el("b", {}, scene.progress),
      pad.correcting ? el("button.quiet", cancel, say("Cancel")) : el("button.quiet", undo, say("Undo")),
    ),
    sheet(scene, box),
    el("p.help", {}, say("Tap a box to correct it.")),
  ];
}

// The revision of the frame in which the box was filled.
async function revisionOfBox({ match }, seat, heading) {
  const { frames } = await match.frames({ seat: null, since: 0, lang: LANG });
  return frames.find(({ scene: { sheet: [headings, ...rows] } }) => rows[seat][headings.indexOf(heading)])?.revision;
}
