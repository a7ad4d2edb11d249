// One match against bots, with you in seat 0. It knows the protocol, and no rule.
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

  constructor(match, record, skill) {
    // The status is the one on show, which is behind the match's while a bot pauses.
    Object.assign(this, { match, status: match.status, skill, names: record.names, game: match.game });
    // The bots' choices follow the seed too.
    this.botSeed = [...record.seed].reduce((sum, char) => (sum * 31 + char.codePointAt(0)) % 1e9, 0);
  }

  static async start(client, params, skill) {
    const match = await client.new(params);
    return new Session(match, await match.record(), skill);
  }

  static async resume(client, { record, skill }) {
    const match = await client.load({ record });
    await match.resume({ at_ms: 0 });
    return new Session(match, record, skill);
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

  get yourTurn() {
    return this.status.to_act === YOU;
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
    });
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
      this.status = await this.match.tick({ at_ms });
      await (this.status.revision === this.#told ? this.#save() : this.#settle());
    });
  }

  // Show what has happened, and let the bots play until it is your move.
  async #settle() {
    const at_ms = this.nowMs;
    const bots = this.names.map((_, seat) => (seat === YOU ? null : this.skill));
    await this.#show();
    while (this.status.to_act !== null && !this.yourTurn) {
      const pause = new Promise((resolve) => setTimeout(resolve, this.quick ? 0 : PAUSE_MS));
      const status = await this.match.play_on({ bots, at_ms, moves: 1, seed: this.botSeed });
      await pause;
      if (this.#closed) return;
      this.status = status;
      this.nowMs = at_ms; // the match's clock stands still while bots play
      await this.#show();
    }
  }

  async #show() {
    const since = Math.max(this.#told, 0);
    const reply = await this.match.view({ seat: YOU, since, narrate: true, lang: LANG });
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
    const record = await this.match.record();
    try {
      const { skill, quick } = this;
      if (!this.#closed) localStorage.setItem(STORE, JSON.stringify({ record, skill, quick }));
    } catch {
      this.onError(new Error("This browser stores nothing, so a reload will lose the game."));
    }
  }
}
