import type { SideQueue } from '../queues/side-queue.ts';
import { unroll } from '../scheduling/specialize.ts';

/** All of an operator's side inputs, as a candidate sees them. */
export interface SideSet {
  /** Has every one of them pick. False if any says to skip. */
  select(): boolean;
  deliver(): void;
  release(): void;
}

/** One set for any number of side inputs. */
export function sideSetOf(sides: readonly SideQueue[], specialize: boolean): SideSet {
  const unrolled = specialize && sides.length > 0;
  const each = (method: 'deliver' | 'release'): (() => void) =>
    (unrolled && unroll<() => void>(sides, (side) => `${side}.${method}();`)) ||
    (() => {
      for (let index = 0; index < sides.length; index++) sides[index][method]();
    });
  const select =
    (unrolled &&
      unroll<() => boolean>(
        sides,
        (side) => `if (!${side}.select()) runs = false;`,
        (calls) => `let runs = true; ${calls} return runs;`,
      )) ||
    ((): boolean => {
      let runs = true;
      for (let index = 0; index < sides.length; index++) if (!sides[index].select()) runs = false;
      return runs;
    });
  return { select, deliver: each('deliver'), release: each('release') };
}
