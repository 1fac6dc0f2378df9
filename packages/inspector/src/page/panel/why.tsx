import type { JSX } from 'preact';
import type { View } from '../run.ts';

/** What an operator is doing or waiting for, and what to do about it. */
export function Why({
  graph,
  frame,
  id,
  named,
}: View & { id: number; named?: boolean }): JSX.Element {
  const { status, text, advice, cause } = frame.operators[id].diagnosis;
  return (
    <div class="why" data-status={status}>
      {named && (
        <a class="subject" href={`#${id}`}>
          {graph.operators[id].path}
        </a>
      )}
      <p>{text}</p>
      {advice && <p class="advice">{advice}</p>}
      {cause !== undefined && <a href={`#${cause}`}>Go to {graph.operators[cause].path}</a>}
    </div>
  );
}
