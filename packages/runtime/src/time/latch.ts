/** A promise with its resolve function, like `Promise.withResolvers()`, which Node 20 lacks. */
export class Latch {
  open: () => void = () => {};
  readonly opened: Promise<void> = new Promise((resolve) => {
    this.open = resolve;
  });
}
