import type { JSX } from 'preact';
import type { Problem } from '../../live/protocol.ts';

/** Diagnostics as the terminal shows them, errors first. */
export function Problems({ problems }: { problems: readonly Problem[] }): JSX.Element {
  return (
    <>
      {problems
        .toSorted((a, b) => a.severity.localeCompare(b.severity))
        .map(({ severity, text }) => (
          <pre key={text} class="problem" data-status={severity === 'error' ? 'failed' : 'lossy'}>
            {text}
          </pre>
        ))}
    </>
  );
}
