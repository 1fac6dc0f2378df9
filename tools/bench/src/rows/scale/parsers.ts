import { checkEndpoints, compile, diffPlans } from '@hsdk/compile';
import { Graph, RealtimeClock, t } from '@hsdk/graph';
import { decodePayload, decodeValue, encodeValue, typeOfIdentity } from '@hsdk/graph/codec';
import { parseParams } from '@hsdk/graph/params';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { relayClasses } from '../../workloads/relays.ts';

const listOf = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

function planOf(operators: number): string {
  const graph = new Graph('large', { defaultClock: new RealtimeClock() });
  let out = graph.importTopic('ipc://in', t.i32, { name: 'in' });
  for (let index = 1; index < operators; index++) {
    const relay = graph.op(relayClasses[0], `relay${index}`);
    graph.addFlow(out, relay.in);
    out = relay.out;
  }
  return compile(graph).json();
}

function message(value: unknown): () => unknown {
  const bytes = encodeValue(value);
  return () => decodeValue(bytes);
}

function parameters(count: number, line: (index: number) => string): () => unknown {
  const text = listOf(count, line).join('\n');
  return () => parseParams(text);
}

/** Each makes an input in proportion to `n`, and gives the work of reading it. */
const readers: Record<string, (n: number) => () => unknown> = {
  'a plan': (n) => {
    const json = planOf(n);
    const empty = compile(new Graph());
    return () => [diffPlans(json, json), checkEndpoints(empty, json)];
  },
  'a message of records': (n) => message(listOf(40 * n, (id) => ({ id, label: `item ${id}` }))),
  'a message of ever new keys': (n) => message(listOf(20 * n, (id) => ({ [`key${id}`]: id }))),
  'a bigint': (n) => message(7n ** BigInt(1000 * n)),
  'a struct and its identity': (n) => {
    const identity = `struct Wide{${listOf(n, (index) => `field${index}:f32[16]`)}}`;
    return () => decodePayload(typeOfIdentity(identity), new Uint8Array(64 * n));
  },
  parameters: (n) => parameters(n, (index) => `step${index}:\n  gain: ${index}.5`),
  'parameters with aliases': (n) => parameters(n, (i) => `a${i}: &a${i} [1]\nb${i}: *a${i}`),
};

/** Reads equally much in all, as one input or as ten. */
function reading(prepare: (n: number) => () => unknown, inputs: number): Contender {
  return async (size) => {
    const read = prepare((10 * size) / inputs);
    // Making an input leaves garbage, and code compiled for other shapes. One reading pays for both.
    read();
    const { figure } = await nsEach(1e6 * inputs, () => listOf(inputs, read));
    return { figure, result: 'read' };
  };
}

export default {
  work: 'reading plans, messages, identities and parameters, and ten times as much',
  unit: 'ms an input',
  size: { full: 300, quick: 300 },
  repeats: { full: 3, quick: 1 },
  contenders: Object.fromEntries(
    Object.entries(readers).flatMap(([name, prepare]) => [
      [name, reading(prepare, 10)],
      [`${name} × 10`, reading(prepare, 1)],
    ]),
  ),
  targets: Object.keys(readers).map((name) => within(`${name} × 10`, 15, name)),
} satisfies Row;
