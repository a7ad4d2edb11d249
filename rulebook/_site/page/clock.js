// A stopwatch, in whole milliseconds. It counts only while `shouldRun()` is true.
export class Stopwatch {
  #counted = 0;
  #since = null;

  constructor(shouldRun) {
    this.shouldRun = shouldRun;
  }

  // Reading it also starts or stops it, so read it whenever `shouldRun()` may have changed.
  read() {
    const now = performance.now();
    if (this.#since !== null) this.#counted += now - this.#since;
    this.#since = this.shouldRun() ? now : null;
    return Math.round(this.#counted);
  }
}
