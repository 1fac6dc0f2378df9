import { exitOnceFlushed } from '../terminal/streams.ts';
import { exitCodes } from './command-error.ts';

let interceptor: ((error: unknown) => void) | undefined;

/** Reports what a pipeline throws from a timer, an event or a forgotten promise, and ends the process. */
export function reportStrays(): void {
  process.on('uncaughtException', async (error) => {
    if (interceptor) return interceptor(error);
    process.exitCode = exitCodes.failed;
    const { reportFailure } = await import('./report.ts');
    reportFailure(error);
    await exitOnceFlushed();
  });
}

/** Hands such errors to `onStray` instead, until the function that it gives is called. */
export function interceptStrays(onStray: (error: unknown) => void): () => void {
  interceptor = onStray;
  return () => {
    interceptor = undefined;
  };
}
