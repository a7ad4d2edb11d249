// What interrupts the player: a question, a rule or a problem.
import { $ } from "./dom.js";

const SHIELD_MS = 500;
let shieldTimer;

// When a tap changes the whole screen, the second half of a double tap must not land on the new one.
export function shieldFromTaps() {
  $("shield").hidden = false;
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => ($("shield").hidden = true), SHIELD_MS);
}

export const dialogIsOpen = () => Boolean(document.querySelector("dialog[open]"));

// Resolves with the value of the button that closed it.
export function showDialog(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  // A dialog lies above the shield, so it ignores the early tap itself. A key has no `detail`.
  const openedAt = performance.now();
  dialog.onclick = (event) => void (event.detail && performance.now() - openedAt < SHIELD_MS && event.preventDefault());
  dialog.onsubmit = shieldFromTaps;
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

export async function confirmed(question, yes) {
  $("question-text").textContent = question;
  $("question").querySelector(".primary").textContent = yes;
  return (await showDialog($("question"))) === "yes";
}

export function complain(error) {
  $("problem").querySelector("p").textContent = error.message;
  $("problem").hidden = false;
}

export const stopComplaining = () => ($("problem").hidden = true);

$("problem").querySelector("button").onclick = () => {
  stopComplaining();
  shieldFromTaps();
};
