// One match against bots, with you in seat 0. It knows the protocol, and no rule.
import { PACE_MS } from "./facts.js";

const STORE = "rulebook-play";
const YOU = 0;
const LANG = "en";
const PAUSE_MS = 650;

export function savedGame() {
  try {
    return JSON.parse(localStorage.getItem(STORE));
  } catch {
    return null;
  }
}

export class Session {
  moves = [];
  log = [];
  latest = [];
  hint = null;
  quick = false;
  #told = -1;
  #origin = performance.now();
  #queue = Promise.resolve();
  #pausedAt = null;
  #ticker;
  #closed = false;

  constructor(call, status, record, skill) {
    Object.assign(this, { call, status, skill, names: record.names, game: record.game });
    // The bots' choices follow the seed too.
    this.botSeed = [...record.seed].reduce((sum, char) => (sum * 31 + char.codePointAt(0)) % 1e9, 0);
  }

  static async start(call, params, skill) {
    return Session.#open(call, await call("new", params), skill);
  }

  static async resume(call, { record, skill }) {
    const { match } = await call("load", { record });
    return Session.#open(call, await call("resume", { match, at_ms: 0 }), skill);
  }

  static async #open(call, status, skill) {
    return new Session(call, status, await call("record", { match: status.match }), skill);
  }

  run(onChange, onError) {
    Object.assign(this, { onChange, onError });
    this.#ticker = setInterval(() => this.#tick(), 250);
    this.#then(() => this.#settle());
  }

  close() {
    this.#closed = true;
    clearInterval(this.#ticker);
    this.#queue.then(() => this.#ask("close"));
  }

  get yourTurn() {
    return this.status.to_act === YOU;
  }

  get nowMs() {
    return Math.round((this.#pausedAt ?? performance.now()) - this.#origin);
  }

  // A bot's turn runs on a clock of its own, which moves only when it rolls.
  set nowMs(value) {
    this.#origin = (this.#pausedAt ?? performance.now()) - value;
  }

  pause(paused) {
    const { nowMs } = this;
    this.#pausedAt = paused ? performance.now() : null;
    this.nowMs = nowMs;
  }

  setQuick(quick) {
    this.quick = quick;
    this.#then(() => this.#save());
  }

  play(move) {
    const { revision } = this.status;
    const at_ms = this.nowMs;
    this.#then(async () => {
      if (revision !== this.status.revision) return; // a double click
      this.status = await this.#ask("tick", { at_ms });
      if (revision === this.status.revision) {
        this.status = await this.#ask("play", { seat: YOU, move, at_ms, revision });
      }
      await this.#settle();
    });
  }

  askForHint() {
    this.#then(async () => {
      if (!this.yourTurn) return;
      ({ move: this.hint, text: this.hintText } = await this.#ask("suggest", { seat: YOU, lang: LANG }));
      this.onChange();
    });
  }

  #ask(method, params) {
    return this.call(method, { match: this.status.match, ...params });
  }

  // Clicks, ticks and bots take turns, so that none sees another half done.
  #then(task) {
    this.#queue = this.#queue.then(() => this.#closed || task()).catch(this.onError);
  }

  #tick() {
    if (!this.yourTurn || this.status.deadline_ms === null) return;
    const at_ms = this.nowMs;
    this.#then(async () => {
      if (!this.yourTurn) return;
      this.status = await this.#ask("tick", { at_ms });
      await (this.status.revision === this.#told ? this.#save() : this.#settle());
    });
  }

  // Show what has happened, and let the bots play until it is your move.
  async #settle() {
    let at_ms = this.nowMs;
    await this.#show();
    while (this.status.to_act !== null && !this.yourTurn) {
      const seat = this.status.to_act;
      const pause = new Promise((resolve) => setTimeout(resolve, this.quick ? 0 : PAUSE_MS));
      const wish = { seat, bot: this.skill, pace_ms: PACE_MS, seed: this.botSeed };
      const { move } = await this.#ask("suggest", wish);
      await pause;
      if (this.#closed) return;
      await this.#ask("play", { seat, move, at_ms });
      if (move.startsWith("roll")) at_ms += PACE_MS;
      this.status = await this.#ask("tick", { at_ms });
      this.nowMs = at_ms;
      await this.#show();
    }
  }

  async #show() {
    const since = Math.max(this.#told, 0);
    const reply = await this.#ask("view", { seat: YOU, since, narrate: true, lang: LANG });
    const lines = reply.events.map((event, n) => ({ event, ...reply.log[n] }));
    // History since revision 0 repeats the deal.
    this.latest = since ? lines : lines.slice(this.log.length);
    this.log.push(...this.latest);
    Object.assign(this, { view: reply.view, moves: reply.legal_moves, hint: null });
    Object.assign(this, { words: reply.words, names: reply.words.names });
    this.#told = this.status.revision;
    await this.#save();
    if (!this.#closed) this.onChange();
  }

  async #save() {
    const record = await this.#ask("record");
    try {
      const { skill, quick } = this;
      if (!this.#closed) localStorage.setItem(STORE, JSON.stringify({ record, skill, quick }));
    } catch {
      this.onError(new Error("This browser stores nothing, so a reload will lose the game."));
    }
  }
}
