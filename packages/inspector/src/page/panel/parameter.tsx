import type { PlannedParam } from '@hsdk/compile';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Edit } from '../../live/protocol.ts';

/** Sends an edit, and gives the reason if it is refused. */
async function send(edit: Edit): Promise<string | undefined> {
  try {
    const response = await fetch('params', { method: 'POST', body: JSON.stringify(edit) });
    return response.ok ? undefined : await response.text();
  } catch {
    return 'The run cannot be reached.';
  }
}

interface Props {
  readonly operator: number;
  readonly param: PlannedParam;
  readonly value: string | null;
  readonly running: boolean;
}

/** One parameter, which can be edited if it is mutable. A sensitive one can be set, but not read. */
export function Parameter({ operator, param, value, running }: Props): JSX.Element {
  const { name, mutable, sensitive, description } = param;
  const [draft, setDraft] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (draft === undefined) return;
    const reason = await send({ operator, name, text: draft });
    setRefusal(reason && `${sensitive ? 'The value' : draft} was refused: ${reason}`);
    setDraft(undefined);
  };
  const editable = running && mutable !== null;
  return (
    <form class="parameter" onSubmit={submit}>
      <label>
        <span>{name}</span>
        <input
          type={sensitive ? 'password' : ('text' as 'password')}
          autocomplete="off"
          placeholder={sensitive ? 'sensitive' : 'not set'}
          value={(editable ? draft : undefined) ?? value ?? ''}
          readOnly={!editable}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        />
      </label>
      {editable ? (
        <button type="submit" disabled={draft === undefined}>
          {mutable === 'restart' ? 'Restart' : 'Apply'}
        </button>
      ) : (
        <span class="faint">{mutable === null && 'fixed'}</span>
      )}
      {description && <p class="faint">{description}</p>}
      {refusal && <p role="alert">{refusal}</p>}
    </form>
  );
}
