import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { View } from '../run.ts';
import { OperatorTable } from './operator-table.tsx';
import { Problems } from './problems.tsx';

/** The two lists under the graph: operators and diagnostics. */
export function Lists(view: View): JSX.Element {
  const { problems, state } = view.frame;
  const [chosen, choose] = useState<'operators' | 'diagnostics'>();
  const [filter, setFilter] = useState('');
  const tab = chosen ?? (state === 'failed' ? 'diagnostics' : 'operators');
  return (
    <section class="lists">
      <nav>
        <button
          type="button"
          aria-pressed={tab === 'operators'}
          onClick={() => choose('operators')}
        >
          Operators
        </button>
        <button
          type="button"
          aria-pressed={tab === 'diagnostics'}
          onClick={() => choose('diagnostics')}
        >
          Diagnostics {problems.length > 0 && <b>{problems.length}</b>}
        </button>
        {tab === 'operators' && (
          <input
            type="search"
            placeholder="Filter by name, thread or status"
            value={filter}
            onInput={({ currentTarget }) => setFilter(currentTarget.value)}
          />
        )}
      </nav>
      <div>
        {tab === 'operators' ? (
          <OperatorTable {...view} filter={filter} />
        ) : (
          <Problems problems={problems} />
        )}
        {tab === 'diagnostics' && problems.length === 0 && (
          <p class="blank">No warnings or errors.</p>
        )}
      </div>
    </section>
  );
}
