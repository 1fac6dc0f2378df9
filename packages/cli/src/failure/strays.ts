import { exitOnceFlushed } from '../terminal/streams.ts';

let interceptor: (() => void) | undefined;

/** Reports what a pipeline throws from a timer, an event or a forgotten promise, and ends the process. */
export function reportStrays(): void {
  process.on('uncaughtException', async (error) => {
    // A run is told at once, so that it cannot go on to succeed meanwhile.
    const isIntercepted = interceptor !== undefined;
    interceptor?.();
    const { reportFailure } = await import('./report.ts');
    process.exitCode = reportFailure(error);
    if (!isIntercepted) await exitOnceFlushed();
  });
}

/** Calls `onStray` in place of ending the process, until the function that it gives is called. */
export function interceptStrays(onStray: () => void): () => void {
  interceptor = onStray;
  return () => {
    interceptor = undefined;
  };
}
