/** Long enough that ordinary typing never dims a result, which would repaint all of it twice a keystroke. */
const GRACE = 200;

/** Whether something has been awaited for long enough to show it. */
export class Lateness {
  isLate = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onLate: () => void) {}

  /** Starts the wait, unless one is running. */
  expect(): void {
    this.#timer ??= setTimeout(() => {
      this.isLate = true;
      this.onLate();
    }, GRACE);
  }

  arrived(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.isLate = false;
  }
}
