import { MAX_TIMEOUT_MS } from './platform/platform.ts';

/** Acts after a delay on the wall clock, however long. Gives the function that calls it off. */
export function delay(delayMs: number, action: () => void): () => void {
  let timeout: ReturnType<typeof setTimeout>;
  const wait = (leftMs: number): void => {
    const next = leftMs > MAX_TIMEOUT_MS ? (): void => wait(leftMs - MAX_TIMEOUT_MS) : action;
    timeout = setTimeout(next, Math.min(leftMs, MAX_TIMEOUT_MS));
  };
  wait(delayMs);
  return () => clearTimeout(timeout);
}
