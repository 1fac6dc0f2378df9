import { inspect } from 'node:util';
import { nearestName } from '@hsdk/diagnostics';
import { possibleValues } from '@hsdk/graph/add-on';
import { usageError } from '../failure/command-error.ts';
import type { Assignment } from '../flags.ts';
import { printLog } from '../terminal/streams.ts';

/** The start of a function that destructures its parameter, or has none. */
const NAMES_ITS_ARGUMENTS = /^(async\s*)?(function\s*[\w$]*\s*)?\(\s*[{)]/;

/** The values of `--arg`, and which of them a pipeline's function has read. */
export class PipelineArguments {
  /** A plain object with getters, since a proxy could not be cloned or sent to a thread. */
  readonly values: object = {};
  private unread = new Set<string>();

  constructor(assignments: readonly Assignment[]) {
    const given = new Map<string, unknown>();
    for (const [name, text] of assignments) {
      given.set(name, possibleValues(text)[0]);
      const get = (): unknown => {
        this.unread.delete(name);
        return given.get(name);
      };
      const set = (value: unknown): void => void given.set(name, value);
      Object.defineProperty(this.values, name, { get, set, enumerable: true, configurable: true });
    }
    // Or `console.log(args)` would show the getters.
    Object.defineProperty(this.values, inspect.custom, { value: () => ({ ...this.values }) });
  }

  /** Counts the reads from now on. */
  watch(): void {
    this.unread = new Set(Object.keys(this.values));
  }

  /**
   * Refuses an argument that `compose`, which has returned, can never read. One that takes the
   * whole object may read it later, so that gets only a warning.
   */
  check(file: string, compose: unknown, isShared: boolean): void {
    const source = String(compose);
    const words = source.match(/[\w$]+/g) ?? [];
    const isCertain = NAMES_ITS_ARGUMENTS.test(source) && !/\barguments\b|\[native/.test(source);
    for (const name of this.unread) {
      const nearest = nearestName(
        name,
        words.filter((word) => word !== name),
      );
      const problem = `${file} does not read --arg ${name}`;
      if (isCertain && !isShared) {
        throw usageError(nearest ? `${problem}; did you mean '${nearest}'?` : problem);
      }
      if (!source.includes(`.${name}`)) printLog(`warning: ${problem} to build its graph`, 'warn');
    }
  }
}
