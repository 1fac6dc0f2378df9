import { exitOnceFlushed } from '../terminal/streams.ts';
import { exitCodes } from './command-error.ts';

let interceptor: ((error: unknown) => void) | undefined;

/** Reports what a pipeline throws from a timer, an event or a forgotten promise, and ends the process. */
export function reportUncaught(): void {
  process.on('uncaughtException', async (error) => {
    if (interceptor) return interceptor(error);
    process.exitCode = exitCodes.failed;
    const { reportFailure } = await import('./report.ts');
    reportFailure(error);
    await exitOnceFlushed();
  });
}

/** Hands such errors to `onError` instead, until the function that it gives is called. */
export function interceptUncaught(onError: (error: unknown) => void): () => void {
  interceptor = onError;
  return () => {
    interceptor = undefined;
  };
}
