const ROUND_MS = 250;
/** After a long task the first timer may be due before Yew's own, so a second one follows it. */
const ROUNDS_AFTER_A_THROW = 2;
/** With no sign of a fault, the device may just be slow. */
const ROUNDS_OTHERWISE = 40;
/** Two faults this close together have one cause, which a restart does not cure. */
const RELAPSE_MS = 5000;

let throws = 0;
const countThrow = (): void => void throws++;

/** Barks if a render that is expected does not come. After a throw or a panic in one, Yew never renders again. */
export class Watchdog {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #throwsAtRest = throws;
  #lastBark = -Infinity;

  constructor(private readonly bark: () => void) {
    for (const type of ["error", "unhandledrejection"]) addEventListener(type, countThrow);
  }

  expect(): void {
    if (this.#timer === undefined) this.#wait(1);
  }

  #wait(round: number): void {
    this.#timer = setTimeout(() => {
      if (round < (throws > this.#throwsAtRest ? ROUNDS_AFTER_A_THROW : ROUNDS_OTHERWISE)) this.#wait(round + 1);
      else this.bark();
    }, ROUND_MS);
  }

  rest(): void {
    clearTimeout(this.#timer);
    [this.#timer, this.#throwsAtRest] = [undefined, throws];
  }

  barksAgain(): boolean {
    const before = this.#lastBark;
    this.#lastBark = performance.now();
    return this.#lastBark - before < RELAPSE_MS;
  }
}
