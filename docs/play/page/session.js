// One match against bots, with you in seat 0. It knows the protocol, and no rule.
import { openElsewhere, saveGame } from "./store.js";
import { LANG, say } from "./words.js";

const YOU = 0;
const PAUSE_MS = 650;

export class Session {
  moves = [];
  log = [];
  events = [];
  latest = [];
  hint = null;
  kept = new Set();
  #told = -1;
  #origin = performance.now();
  #queue = Promise.resolve();
  #pausedAt = null;
  #ticker;
  #closed = false;
  #resigning = false;

  constructor(match, record, skill) {
    // The status is the one on show, which is behind the match's while a bot pauses.
    Object.assign(this, { match, status: match.status, skill, names: record.names, game: match.game });
    // The bots' choices follow the seed too.
    this.botSeed = [...(record.seed ?? "")].reduce((sum, char) => (sum * 31 + char.codePointAt(0)) % 1e9, 0);
  }

  static async start(client, params, skill) {
    const match = await client.new(params);
    return new Session(match, await match.record(), skill);
  }

  static async resume(client, { record, skill, quick, kept }) {
    const match = await client.load({ record });
    if (record.table && !match.status.result) {
      await match.close();
      throw new Error(say("It is being played at a real table, so it opens here only once it is over."));
    }
    await match.resume({ at_ms: 0 });
    return Object.assign(new Session(match, record, skill), { quick, kept: new Set(kept) });
  }

  run(onChange, onError) {
    Object.assign(this, { onChange, onError });
    this.#ticker = setInterval(() => this.#tick(), 250);
    this.#then(() => this.#settle());
  }

  close() {
    this.#closed = true;
    clearInterval(this.#ticker);
    this.#queue.then(() => this.match.close());
  }

  get resigned() {
    return Boolean(this.status.resigned?.includes(YOU));
  }

  get yourTurn() {
    return this.status.to_act === YOU && !this.resigned;
  }

  get nowMs() {
    return Math.round((this.#pausedAt ?? performance.now()) - this.#origin);
  }

  set nowMs(value) {
    this.#origin = (this.#pausedAt ?? performance.now()) - value;
  }

  pause(paused) {
    const { nowMs } = this;
    this.#pausedAt = paused ? performance.now() : null;
    this.nowMs = nowMs;
  }

  // For a question that stops the page.
  paused(ask) {
    const { nowMs } = this;
    const answer = ask();
    this.nowMs = nowMs;
    return answer;
  }

  toggleKept(die) {
    if (!this.kept.delete(die)) this.kept.add(die);
    this.hint = null;
    this.onChange(false);
    this.#then(() => this.#save());
  }

  resign() {
    this.#resigning = true;
    this.#then(() => this.#settle());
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
      this.status = await this.match.tick({ at_ms });
      if (revision === this.status.revision) {
        this.status = await this.match.play({ seat: YOU, move, at_ms, revision });
      }
      await this.#settle();
    });
  }

  askForHint() {
    this.#then(async () => {
      if (!this.yourTurn) return;
      ({ move: this.hint, text: this.hintText } = await this.match.suggest({ seat: YOU, bot: "master", lang: LANG }));
      this.onChange();
      await this.#save(); // the hint may have chosen the dice to keep
    });
  }

  get #stopped() {
    return this.#closed || openElsewhere();
  }

  // Clicks, ticks and bots take turns, so that none sees another half done.
  #then(task) {
    this.#queue = this.#queue.then(() => this.#stopped || task()).catch(this.onError);
  }

  #tick() {
    if (!this.yourTurn || this.status.deadline_ms === null) return;
    const at_ms = this.nowMs;
    this.#then(async () => {
      if (!this.yourTurn) return;
      this.status = await this.match.tick({ at_ms });
      await (this.status.revision === this.#told ? this.#save() : this.#settle());
    });
  }

  // Show what has happened, and let the bots play until it is your move.
  async #settle() {
    const at_ms = this.nowMs;
    await this.#show();
    while (this.status.to_act !== null && !this.yourTurn) {
      const pause = new Promise((resolve) => setTimeout(resolve, this.quick ? 0 : PAUSE_MS));
      const bots = this.names.map((_, seat) => (seat === YOU && !this.resigned ? null : this.skill));
      const status = await this.match.play_on({ bots, at_ms, moves: 1, seed: this.botSeed });
      await pause;
      if (this.#stopped) return;
      this.status = status;
      this.nowMs = at_ms; // the match's clock stands still while bots play
      await this.#show();
    }
  }

  async #show() {
    if (this.#resigning && !this.status.result && !this.resigned) this.status = await this.match.resign({ seat: YOU });
    const news = { seat: YOU, since: Math.max(this.#told, 0), lang: LANG };
    const [reply, { sentences }] = await Promise.all([this.match.view(news), this.match.narrate(news)]);
    // History since revision 0 repeats the deal.
    if (!news.since) Object.assign(this, { events: [], log: [] });
    this.latest = reply.events;
    this.events.push(...reply.events);
    this.log.push(...sentences);
    Object.assign(this, { view: reply.view, moves: this.yourTurn ? reply.legal_moves : [], hint: null });
    Object.assign(this, { words: reply.words, names: reply.words.names });
    this.#told = this.status.revision;
    await this.#save(); // first, so that what has been seen cannot be played again
    if (!this.#stopped) this.onChange();
  }

  async #save() {
    const { skill, quick } = this;
    this.record = await this.match.record();
    const game = { record: this.record, skill, quick, kept: [...this.kept] };
    if (!this.#closed && !saveGame(game)) {
      this.onError(new Error(say("This browser stores nothing, so a reload will lose the game.")));
    }
  }
}
