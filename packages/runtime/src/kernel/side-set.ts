import type { SideQueue } from '../edges/side-queue.ts';
import { Apart } from './apart.ts';

/** All of an operator's side inputs, as a candidate sees them. */
export class SideSet {
  /** Has every one of them pick. False if any says to skip. */
  readonly select: Apart<null, boolean>;
  readonly deliver: Apart<null, void>;
  readonly release: Apart<null, void>;

  constructor(private readonly sides: readonly SideQueue[]) {
    this.select = new Apart(() => {
      let runs = true;
      for (let index = 0; index < sides.length; index++) if (!sides[index].select()) runs = false;
      return runs;
    });
    this.deliver = new Apart(() => {
      for (let index = 0; index < sides.length; index++) sides[index].deliver();
    });
    this.release = new Apart(() => {
      for (let index = 0; index < sides.length; index++) sides[index].release();
    });
  }

  specialize(): void {
    const { sides } = this;
    this.select.specialize(
      sides,
      (side) => `if (!${side}.select()) runs = false;`,
      (calls) => `let runs = true; ${calls} return runs;`,
    );
    this.deliver.specialize(sides, (side) => `${side}.deliver();`);
    this.release.specialize(sides, (side) => `${side}.release();`);
  }
}
