/** What the command ends with, beside 0. */
export const exitCodes = { failed: 1, usage: 2, interrupted: 130 } as const;

/** What a {@link CommandError} may carry besides its message. */
export interface CommandErrorOptions {
  readonly remedy?: string;
  /** 1 unless given. */
  readonly exitCode?: number;
}

/** A mistake that its message explains in full. Throw it from any command. */
export class CommandError extends Error {
  override readonly name: string = 'CommandError';
  readonly remedy: string | undefined;
  readonly exitCode: number;

  constructor(message: string, { remedy, exitCode = exitCodes.failed }: CommandErrorOptions = {}) {
    super(message);
    this.remedy = remedy;
    this.exitCode = exitCode;
  }
}

/** A mistake in the command line itself. */
export function usageError(message: string, remedy?: string): CommandError {
  return new CommandError(message, { remedy, exitCode: exitCodes.usage });
}
