// A large timer for a turn at a real table. It ticks near the end, and buzzes when time is up.
import { el } from "./dom.js";
import { say } from "./words.js";

const WARNING_SECONDS = 5;
let audio;

export class SandTimer {
  #interval;

  constructor(limitMs) {
    this.limitMs = limitMs;
    this.node = el("button.sand", { id: "sand", "data-key": "sand", onclick: () => this.#tapped() });
    this.reset();
  }

  reset() {
    clearInterval(this.#interval);
    this.startedAt = null;
    this.#show(Math.ceil(this.limitMs / 1000), say("Start the timer"));
  }

  #tapped() {
    if (this.startedAt === null) this.#start();
    else if (performance.now() - this.startedAt > 1000) this.reset(); // else it is a double tap
  }

  #start() {
    if (navigator.audioSession) navigator.audioSession.type = "playback"; // or an iPhone's silent switch mutes it
    audio ??= new AudioContext(); // a browser allows sound only after a tap
    audio.resume();
    this.startedAt = performance.now();
    this.seconds = null;
    this.#interval = setInterval(() => this.#update(), 100);
    this.#update();
  }

  #update() {
    const seconds = Math.max(Math.ceil((this.startedAt + this.limitMs - performance.now()) / 1000), 0);
    if (seconds === this.seconds) return;
    this.#show(seconds, seconds ? say("Reset the timer") : say("Time is up"));
    if (seconds === 0) clearInterval(this.#interval);
    if (seconds <= WARNING_SECONDS) beep(seconds ? 880 : 330, seconds ? 0.08 : 0.9);
  }

  #show(seconds, words) {
    this.seconds = seconds;
    this.node.classList.toggle("low", this.startedAt !== null && seconds <= WARNING_SECONDS);
    this.node.replaceChildren(el("b", {}, seconds), el("small", {}, words));
  }
}

function beep(frequency, seconds) {
  const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
  tone.connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + seconds);
}

export function whyTheScreenMaySleep() {
  if (navigator.wakeLock) return "";
  return isSecureContext ? say("This browser cannot keep the screen awake.") : say("The screen can be kept awake only if this page is opened with https.");
}

let lock = null;

// The browser lets go of the lock whenever the tab is hidden, so call this again when it returns.
export function keepScreenAwake(wanted) {
  lock?.then((held) => held?.release());
  lock = wanted ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}
