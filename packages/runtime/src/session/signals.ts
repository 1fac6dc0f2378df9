import type { SignalSource, StopSignal } from '../time/platform/platform.ts';

/** A run, as the signal handlers see it. */
export interface SignalTarget {
  received(signal: StopSignal): void;
  escalated(signal: StopSignal): void;
}

/** One Ctrl-C under `npm start` arrives twice, from the terminal and from npm. No hand is this quick. */
const ECHO_MS = 50;

/** The runs that handle signals, and whether each has had one. */
const targets = new Map<SignalTarget, boolean>();
let stopListening: (() => void) | undefined;
let firstAtMs = 0;

/** Has a run hear SIGINT and SIGTERM, until the returned call. All runs share one pair of handlers. */
export function manageSignals(source: SignalSource, target: SignalTarget): () => void {
  targets.set(target, false);
  stopListening ??= source.listen((signal) => dispatch(source, signal));
  return () => {
    targets.delete(target);
    if (targets.size === 0) unlisten();
  };
}

function dispatch(source: SignalSource, signal: StopSignal): void {
  const again = [...targets.values()].includes(true);
  if (again && performance.now() - firstAtMs < ECHO_MS) return;
  for (const target of [...targets.keys()]) {
    targets.set(target, true);
    if (again) target.escalated(signal);
    else target.received(signal);
  }
  if (again) {
    unlisten();
    source.raise(signal);
  } else {
    firstAtMs = performance.now();
  }
}

function unlisten(): void {
  stopListening?.();
  stopListening = undefined;
}
