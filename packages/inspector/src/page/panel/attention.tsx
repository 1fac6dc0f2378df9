import type { JSX } from 'preact';
import type { Verdict } from '../../live/protocol.ts';
import type { View } from '../run.ts';
import { Why } from './why.tsx';

const urgency: readonly Verdict['status'][] = [
  'failed',
  'starved',
  'busy',
  'lossy',
  'held',
  'idle',
];
const MAX_SHOWN = 12;

/** The operators to look at first. Those that only wait for another of them are left out. */
export function Attention(view: View): JSX.Element {
  const { operators, state } = view.frame;
  const causes = new Set<number>();
  const troubled = urgency.flatMap((wanted) =>
    operators.flatMap(({ verdict: { status, cause, advice } }, id) => {
      const isEcho = (status === 'held' || status === 'idle') && causes.has(cause ?? id);
      if (status !== wanted || advice === undefined || isEcho) return [];
      causes.add(cause ?? id);
      return [id];
    }),
  );
  const calm =
    state === 'running' ? 'No operator is starved, held or losing samples.' : 'The run has ended.';
  return (
    <>
      <h2>Needs attention</h2>
      {troubled.slice(0, MAX_SHOWN).map((id) => (
        <Why key={id} {...view} id={id} named />
      ))}
      {troubled.length > MAX_SHOWN && (
        <p class="faint">{`And ${troubled.length - MAX_SHOWN} more.`}</p>
      )}
      {troubled.length === 0 && <p>{calm}</p>}
      <p class="faint">
        Select an operator for its contract, the samples that it took, its output and its
        parameters.
      </p>
    </>
  );
}
