// A game at a real table: one whose score is kept here, or any that is over.
import { confirmed } from "./dialogs.js";
import { asksForASplit, Session } from "./session.js";
import { GAMES, LANG, say } from "./words.js";

const MOST_STEPS = 100; // that are stored; before those, Undo takes back one entry at a time

export class TableSession extends Session {
  resigner = null;
  timeLeftMs = null;
  typed = "";
  correcting = null; // the box that the number pad is for
  said = ""; // what Undo or Redo has just done
  #splitOfACorrection = null;

  // `past` and `future` have the steps for Undo and Redo, each as a record and what it changed.
  static async open(match, record, { past = [], future = [], ...saved }, client) {
    const { result, to_act } = match.status;
    if (!result && !(GAMES[match.game].canKeepScore && to_act !== null && !record.realtime)) {
      await match.close();
      throw new Error(say("That game is being played at a real table, so it opens here only once it is over."));
    }
    const session = new TableSession(match, record, { ...saved, bots: record.names.map(() => null) });
    return Object.assign(session, { past, future, client });
  }

  get keepsScore() {
    return this.facts.canKeepScore;
  }

  get saved() {
    return { ...super.saved, past: this.past, future: this.future };
  }

  get canUndo() {
    return this.typed.length + this.past.length + this.record.actions.length + this.record.resignations.length > 0;
  }

  // Entering

  play(...moves) {
    const seat = this.status.to_act;
    this.act(() => this.#change(async () => {
      for (const move of moves) await this.match.play({ seat, move, lang: LANG });
    }));
  }

  enter() {
    const { typed: text, correcting } = this;
    this.typed = "";
    this.act(async () => {
      const parse = (match) => match.parse({ text, lang: LANG });
      const { action, doubt } = await (correcting ? this.onACopy(parse, correcting.revision - 1) : parse(this.match));
      const outcome = { outcome: action, lang: LANG };
      // Only what the rules accept is worth a question.
      if (doubt && !correcting) await this.onACopy((copy) => copy.enter(outcome));
      if (doubt && !(await confirmed(doubt, say("Enter it all the same")))) return;
      if (!correcting) return this.#change(() => this.match.enter(outcome));
      const what = say("{name}'s {old} in round {round} became {new}.", { ...correcting, new: text });
      return this.#correct({ revision: correcting.revision, entry: action }, what);
    });
  }

  // Correcting

  startCorrecting(seat, column) {
    this.typed = "";
    this.act(async () => {
      const { names, sheet } = this.scene;
      const revisions = [...new Set(this.log.map(({ revision }) => revision))];
      const at = await this.#firstWith(revisions, (filled) => filled[seat + 1][filled[0].indexOf(sheet[0][column])]);
      const hasASplit = (await this.match.moves()).moves.some(({ revision }) => revision === revisions[at + 1]);
      const box = { seat, column, name: names[seat], round: sheet[0][column], old: sheet[seat + 1][column] };
      this.correcting = { ...box, revision: revisions[at], hasASplit };
    });
  }

  // The index of the first of these revisions whose sheet passes a test.
  async #firstWith(revisions, passes) {
    let [low, high] = [0, revisions.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      const { scene } = await this.onACopy((copy) => copy.scene({ seat: null }), revisions[middle]);
      if (passes(scene.sheet)) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  cancel() {
    this.show({ correcting: null, typed: "", split: this.splitIn(this.scene) });
  }

  chooseTheSplitAgain() {
    const { revision, old: text, name, round } = this.correcting;
    this.act(async () => {
      const { action } = await this.onACopy((copy) => copy.parse({ text }), revision - 1);
      const what = say("{name}'s split in round {round} was changed.", { name, round });
      await this.#correct({ revision, entry: action, choose_again: true }, what);
    });
  }

  async #correct(asked, what) {
    const correct = (match, choices) => match.correct({ ...asked, choices, lang: LANG });
    const attempt = (choices) => this.onACopy(async (copy) => {
      const { waiting } = await correct(copy, choices);
      return (waiting ?? (await copy.scene({ seat: null, lang: LANG }))).scene;
    });
    const commit = (choices) => this.#change(() => correct(this.match, choices), what);
    const scene = await attempt([]);
    if (!asksForASplit(scene)) return commit([]);
    this.#splitOfACorrection = { scene, chosen: [], attempt, confirm: (choices) => this.act(() => commit(choices)), corrects: true };
  }

  // Undo and Redo

  async #change(work, what) {
    const { record, status } = this;
    await work();
    what ??= this.#inWords((await this.match.narrate({ seat: null, since: status.revision, lang: LANG })).sentences);
    Object.assign(this, { past: [...this.past, { record, what }].slice(-MOST_STEPS), future: [], said: "", correcting: null });
  }

  #inWords(lines) {
    return this.notable(lines).map(({ text }) => text).join(" ");
  }

  // Whatever has been begun, and not yet confirmed, is the last thing that was done.
  undo() {
    if (this.split?.chosen.length) return this.chooseForTheSplit(this.split.chosen.slice(0, -1));
    if (this.typed) return this.show({ typed: "" });
    if (this.correcting) return this.cancel();
    this.act(async () => {
      const { record, log } = this;
      const step = this.past.at(-1);
      const what = step?.what ?? this.#inWords(log.filter(({ revision }) => revision === log.at(-1).revision));
      await (step ? this.#load(step.record) : this.match.undo());
      this.past.pop();
      this.future.push({ record, what });
      this.said = say("Undone: {what}", { what });
    });
  }

  redo() {
    this.act(async () => {
      const { record, what } = this.future.at(-1);
      await this.#load(record);
      this.future.pop();
      this.past.push({ record: this.record, what });
      Object.assign(this, { said: say("Redone: {what}", { what }), correcting: null });
    });
  }

  async #load(record) {
    const old = this.match;
    this.match = await this.client.load({ record });
    await old.close();
  }

  async goOn() {
    const { status } = this.match;
    await this.save();
    const { sentences: log } = await this.match.narrate({ seat: null, lang: LANG });
    const { scene } = await this.match.scene({ seat: status.to_act, lang: LANG });
    if (status.result) this.words = await this.wordsOfTheResult();
    const split = this.#splitOfACorrection ?? this.splitIn(scene, status.to_act);
    this.#splitOfACorrection = null;
    if (!this.isStopped) this.show({ step: status.result ? "over" : "turn", status, log, scene, split });
  }
}
