import { RuntimeError } from '@hsdk/diagnostics';

function refusal(message) {
  return Object.assign(new RuntimeError('CodecError', message), { token: 'GRAPH_DIRECT_CYCLE' });
}

/** A reader that accepts "1", and meets anything else with `react`. */
const onDamage = (react) => (text) => text === '1' || react();

export const sound = (text) => {
  if (!/^\d+$/.test(text)) throw refusal('not a number');
};
export const careless = onDamage(() => null.length);
export const wrapping = onDamage(() => {
  throw refusal('Maximum call stack size exceeded');
});
export const hanging = onDamage(() => new Promise(() => {}));
export const trusting = onDamage(() => new Uint8Array(2 ** 28));
export const hoarding = onDamage(() => {
  for (const kept = []; ; ) kept.push(new Array(100_000).fill(0));
});
