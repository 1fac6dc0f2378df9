import type { SourceLocation } from '@hsdk/diagnostics';

const FRAME = /^(?:\s*at (?:async )?(?:.*? \()?|.*?@)(.+?):(\d+):(\d+)\)?$/;
/** The user's frame comes after the constructor's and the method's. */
const CALLER = 2;

/** Where an authoring call was made. The stack is only rendered when a diagnostic needs it. */
export class CallSite {
  readonly #trace: Error;

  /** Make it in the method that the user called. */
  constructor() {
    // Each frame that is taken costs a microsecond, and keeps its receiver alive.
    const limit = Reflect.get(Error, 'stackTraceLimit');
    Reflect.set(Error, 'stackTraceLimit', CALLER + 1);
    this.#trace = new Error();
    Reflect.set(Error, 'stackTraceLimit', limit);
  }

  get location(): SourceLocation | undefined {
    const frames = String(this.#trace.stack).split('\n');
    const caller = frames.map((frame) => FRAME.exec(frame)).filter((match) => match !== null)[
      CALLER
    ];
    if (caller === undefined) return undefined;
    const [, where, line, column] = caller;
    const file = where.startsWith('file://') ? decodeURIComponent(new URL(where).pathname) : where;
    return { file, line: Number(line), column: Number(column) };
  }
}
