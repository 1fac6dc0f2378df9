import type { SourceLocation } from '@hsdk/diagnostics';

const FRAME = /^(?:\s*at (?:async )?(?:.*? \()?|.*?@)(.+?):(\d+):(\d+)\)?$/;

/** Where an authoring call was made. The stack is only rendered when a diagnostic needs it. */
export class CallSite {
  readonly #trace: Error;

  /** Takes an error made in the method that the user called. */
  constructor(trace: Error) {
    this.#trace = trace;
  }

  get location(): SourceLocation | undefined {
    const frames = String(this.#trace.stack).split('\n');
    const caller = frames.map((frame) => FRAME.exec(frame)).filter((match) => match !== null)[1];
    if (caller === undefined) return undefined;
    const [, where, line, column] = caller;
    const file = where.startsWith('file://') ? decodeURIComponent(new URL(where).pathname) : where;
    return { file, line: Number(line), column: Number(column) };
  }
}
