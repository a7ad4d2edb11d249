// What has been chosen of a split so far, and the buttons that take it back or confirm it.
import { shieldFromTaps } from "./dialogs.js";
import { button, el } from "./dom.js";
import { asksForASplit } from "./session.js";
import { say } from "./words.js";

export function splitSoFar({ split }) {
  return el("ol.chosen", { "aria-live": "polite" }, split.chosen.map(({ label }) => el("li", {}, label)));
}

export function splitButtons(session) {
  const { chosen, scene, confirm, corrects } = session.split;
  const confirmIt = !asksForASplit(scene) && (() => (shieldFromTaps(), confirm(chosen.map(({ move }) => move))));
  return el(".buttons.three", {},
    corrects && button("cancel-correction", say("Cancel"), () => (shieldFromTaps(), session.cancel())),
    button("take-back", say("Take back"), chosen.length > 0 && (() => session.chooseForTheSplit(chosen.slice(0, -1)))),
    button("confirm", say("Confirm"), confirmIt, { class: "primary" }),
  );
}
