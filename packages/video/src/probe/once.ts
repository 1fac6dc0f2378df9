// Every worker of a graph runs its module again, and with it each probe. A camera may allow one
// viewer, and may answer otherwise a moment later, so workers inherit the first thread's answers.
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { RuntimeError } from '@hsdk/diagnostics';

type Failure = Pick<RuntimeError, 'code' | 'message' | 'token'>;
type Outcome = { readonly value: unknown } | { readonly failure: Failure };

const KEY = '@hsdk/video probes';

const inherited = (getEnvironmentData(KEY) ?? new Map()) as ReadonlyMap<string, Outcome>;
const known = new Map(inherited);

/** Calls `ask`, unless the thread that started this one had done so under the same key. */
export async function oncePerProcess<T>(key: string, ask: () => Promise<T>): Promise<T> {
  const outcome = inherited.get(key);
  if (outcome && 'value' in outcome) return outcome.value as T;
  if (outcome) {
    const { code, message, token } = outcome.failure;
    throw new RuntimeError(code, message.replace(`${token}: `, ''), { token });
  }
  try {
    const value = await ask();
    known.set(key, { value: structuredClone(value) });
    return value;
  } catch (error) {
    if (error instanceof RuntimeError) {
      known.set(key, { failure: { code: error.code, message: error.message, token: error.token } });
    }
    throw error;
  } finally {
    setEnvironmentData(KEY, new Map(known));
  }
}
