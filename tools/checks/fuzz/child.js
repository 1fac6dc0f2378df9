// Gives each input that the parent sends to the reader under test, and answers with the outcome.
// It is JavaScript because Node 20 runs it as it stands.
import { getHeapStatistics } from 'node:v8';
import { isToken } from '@hsdk/diagnostics';

/** The engine's own complaints, which tell a user nothing even when wrapped in a token. */
const ENGINE_FAULT =
  /Cannot (read|set) propert|Cannot (convert|destructure|mix)|is not (a function|iterable)|Maximum call stack|Invalid (typed array|array|string|DataView) length|outside the bounds|allocation failed/;

const [url, name, maxBytes] = process.argv.slice(2);
const read = (await import(url))[name];
if (typeof read !== 'function') throw new Error(`${url} exports no function named ${name}`);

async function outcomeOf(input) {
  try {
    await read(input);
    return { kind: 'accepted' };
  } catch (error) {
    if (isToken(error?.token) && !ENGINE_FAULT.test(error.message)) return { kind: 'refused' };
    return { kind: 'fault', what: String(error?.stack ?? error).slice(0, 2000) };
  }
}

process.on('message', async ([input]) => {
  // Buffers lie outside the heap, and so outside its cap.
  const before = getHeapStatistics().external_memory;
  const outcome = await outcomeOf(input);
  const taken = getHeapStatistics().external_memory - before;
  process.send(
    taken > Number(maxBytes) ? { kind: 'fault', what: `took ${taken} bytes of buffers` } : outcome,
  );
});
process.send({ kind: 'accepted' });
