// Keeping score at a real table: a timer, a number pad, and a sheet whose boxes can be corrected.
import { shieldFromTaps } from "./dialogs.js";
import { $, button, el } from "./dom.js";
import { SandTimer, whyTheScreenMaySleep } from "./sand-timer.js";
import { asksForASplit } from "./session.js";
import { sheet } from "./sheet.js";
import { splitButtons, splitSoFar } from "./split.js";
import { say } from "./words.js";

const MOST_DIGITS = 3;
let timer, timedTurn;

// The timer starts afresh only with another turn, so a correction does not disturb whoever is rolling.
function timerFor(session) {
  const { scene } = session;
  const turn = [scene.active, scene.progress, asksForASplit(scene)].join();
  if (timer?.session !== session || turn !== timedTurn) {
    stopTheTimer();
    timer = scene.countdown && Object.assign(new SandTimer(scene.countdown.limit_ms), { session });
    timedTurn = turn;
  }
  return timer?.node;
}

export const stopTheTimer = () => timer?.reset();

// `board` has the choices of a split, if one is due.
export function scorekeeper(session, board) {
  const { scene, split, correcting } = session;
  const isIdle = session.step !== "frame";
  const sand = timerFor(session);
  const showsTheSplit = split && (split.corrects || !correcting);
  const isPreview = showsTheSplit && (!split.corrects || !asksForASplit(split.scene));

  // Only the rounds have a number as their heading.
  function box(text, seat, column) {
    const round = scene.sheet[0][column];
    if (!text || !Number(round)) return text;
    const label = say("Correct {name}'s {points} in round {round}", { name: scene.names[seat], points: text, round });
    const isChosen = correcting?.seat === seat && correcting.column === column;
    const correct = isIdle && !split?.corrects && (() => (shieldFromTaps(), scrollTo(0, 0), session.startCorrecting(seat, column)));
    return button(`box-${seat}-${column}`, text, correct, { class: isChosen ? "box chosen" : "box", "aria-label": label });
  }

  const history = el(".prompt", {},
    el("b", {}, scene.progress),
    el(".row", {},
      button("undo", say("Undo"), isIdle && session.canUndo && (() => session.undo())),
      button("redo", say("Redo"), isIdle && session.future.length > 0 && (() => session.redo())),
    ),
  );
  const isOver = session.status.result && !correcting;
  return [
    history,
    showsTheSplit
      ? el(".keeper.splitting", {}, board, splitSoFar(session), splitButtons(session))
      : !isOver && el(".keeper", {}, !session.status.result && sand, pad(session, isIdle)),
    sheet(isPreview ? split.scene : scene, box),
    el("p.help", {}, say("Tap a box to correct it."), " ", whyTheScreenMaySleep()),
  ];
}

function pad(session, isIdle) {
  const { correcting, typed } = session;
  const key = (name, text, press, more) => button(name, text, press, { "data-shortcut": name, ...more });
  function type(text) {
    session.show({ typed: text });
    $("enter").focus({ preventScroll: true }); // so that the key Enter cannot press some other button
  }
  const digit = (n) => key(n, n, () => type(String(Number(typed + n)).slice(0, MOST_DIGITS)));
  const enter = typed !== "" && isIdle && (() => (shieldFromTaps(), session.enter()));
  return el(".pad", {},
    // Nothing that can be pressed ever takes the place of Cancel.
    el("p", {},
      el("bdi", {}, correcting ? say("Round {round}", correcting) : say("Points")),
      el("b", { role: "status" }, typed || "–"),
      correcting && button("cancel-correction", say("Cancel"), () => (shieldFromTaps(), session.cancel())),
    ),
    [..."123456789"].map(digit),
    key("backspace", "⌫", () => type(typed.slice(0, -1)), { "aria-label": say("Delete a digit") }),
    digit("0"),
    key("enter", say("Enter"), enter, { class: "primary" }),
    correcting?.hasASplit && button("change-split", say("Change the split"), isIdle && (() => (shieldFromTaps(), session.chooseTheSplitAgain()))),
  );
}
