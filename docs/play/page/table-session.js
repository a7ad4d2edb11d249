// A game at a real table: one whose score is kept here, or any that is over.
import { Session } from "./session.js";
import { GAMES, LANG, say } from "./words.js";

export class TableSession extends Session {
  resigner = null;
  timeLeftMs = null;

  static async open(match, record, saved) {
    const { result, to_act } = match.status;
    if (result) return new TableSession(match, record, saved);
    if (GAMES[match.game].can_keep_score && to_act !== null && !record.realtime) {
      return new TableSession(match, record, { ...saved, bots: record.names.map(() => null) });
    }
    await match.close();
    throw new Error(say("That game is being played at a real table, so it opens here only once it is over."));
  }

  get keepsScore() {
    return this.facts.can_keep_score;
  }

  play(move) {
    const { to_act: seat, revision } = this.status;
    this.act(() => this.match.play({ seat, move, revision, lang: LANG }));
  }

  enter(text) {
    this.act(async () => {
      const { action } = await this.match.parse({ text, lang: LANG });
      await this.match.enter({ outcome: action, lang: LANG });
    });
  }

  undo() {
    this.act(() => this.match.undo());
  }

  amend(revision, text) {
    this.act(async () => {
      const then = await this.match.at({ revision: revision - 1 });
      const { action } = await then.parse({ text, lang: LANG }).finally(then.close);
      await this.match.amend({ revision, entry: action, lang: LANG });
    });
  }

  async goOn() {
    const { status } = this.match;
    await this.save();
    const { sentences: log } = await this.match.narrate({ seat: null, lang: LANG });
    const { scene } = await this.match.scene({ seat: status.to_act, lang: LANG });
    if (status.result) this.words = await this.wordsOfTheResult();
    if (!this.isStopped) this.show({ step: status.result ? "over" : "turn", status, log, scene });
  }
}
