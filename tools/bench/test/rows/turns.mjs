import { appendFileSync, statSync } from 'node:fs';

const log = new URL(import.meta.url).searchParams.get('log');
let calls = 0;

// Each process adds its letter to the log. A figure's hundreds count processes, and its units calls.
const contender = (letter) => async () => {
  if (calls === 0) appendFileSync(log, letter);
  return { figure: statSync(log).size * 100 + calls++, result: 'right' };
};

export default {
  work: 'figures that tell when they were taken',
  unit: 'ns',
  size: { full: 1, quick: 1 },
  contenders: { a: contender('a'), b: contender('b') },
  targets: [],
};
