import { MAX_TIMEOUT_MS } from './platform/platform.ts';

/** `setTimeout` without its limit of 24 days. Returns the function that cancels it. */
export function delay(delayMs: number, action: () => void): () => void {
  let timeout: ReturnType<typeof setTimeout>;
  const wait = (leftMs: number): void => {
    const next = leftMs > MAX_TIMEOUT_MS ? (): void => wait(leftMs - MAX_TIMEOUT_MS) : action;
    timeout = setTimeout(next, Math.min(leftMs, MAX_TIMEOUT_MS));
  };
  wait(delayMs);
  return () => clearTimeout(timeout);
}
