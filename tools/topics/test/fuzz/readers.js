// Each gives its input to one end of a topic, and throws that end's first refusal.
import assert from 'node:assert';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setImmediate as turn } from 'node:timers/promises';
import { compile } from '@hsdk/compile';
import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import { t } from '@hsdk/graph';
import { decodePayload, typeOfIdentity } from '@hsdk/graph/codec';
import { ipc } from '@hsdk/ipc';
import { runAsync } from '@hsdk/runtime';
import { publish, subscribe } from '@hsdk/runtime/topics';
import { decode } from '@msgpack/msgpack';
import { Joiner } from '../../../../packages/nats/dist/pieces.js';
import { consumer } from '../rig/graphs.js';

setAutomaticDiagnosticLoggingEnabled(false);

const given = (options) => [
  { scheme: 'given', url: new URL('given.js', import.meta.url), options },
];

function throwRefusal(records) {
  const isRefusal = ({ token, severity }) => severity === 'error' || token.endsWith('REFUSED');
  const { token, detail } = records.find(isRefusal) ?? {};
  if (token)
    throw Object.assign(new Error(`${detail.message} ${detail.error?.message}`), { token });
}

/** The samples that come before the stream ends or `isOver` says that no more will. */
async function samplesOf(uri, type, transports, isOver) {
  const [warnings, seen] = [[], []];
  const samples = await subscribe(uri, type, { transports, onWarning: (it) => warnings.push(it) });
  const reading = (async () => {
    for await (const sample of samples) seen.push(sample);
  })();
  await Promise.race([reading, isOver().then(turn).then(turn)]);
  await samples.close();
  await reading;
  throwRefusal(warnings);
  return seen;
}

/** A subscriber that takes whatever type comes must get what MessagePack's own decoder sees. */
export async function frame(bytes) {
  const seen = await samplesOf('given://a', undefined, given([{ bytes }]), turn);
  const [, , identity, sequence, samples] = decode(bytes, { useBigInt64: true });
  assert.equal(seen.length, (samples ?? []).length / 2);
  for (const [index, sample] of seen.entries()) {
    assert.equal(sample.sequence, Number(sequence) + index);
    assert.equal(sample.epochNs, BigInt(samples[2 * index]));
    const expected = decodePayload(typeOfIdentity(identity), samples[2 * index + 1]);
    assert.deepStrictEqual(sample.data.data ?? sample.data, expected.data ?? expected);
  }
}

/** A graph's import, which reads structs and tensors in ways of its own. */
export async function imported({ identity, bytes }) {
  const graph = consumer('given://a', { type: typeOfIdentity(identity), take() {} });
  const session = runAsync(compile(graph), { transports: given([{ bytes }]) });
  while (session.state === 'running' && !session.stats().operators.topic.topic) await turn();
  await turn();
  session.requestStop();
  await session.wait();
  throwRefusal(session.diagnostics());
}

const pathOf = (directory) => `${directory}/hsdk-${process.getuid()}/fuzz.sock`;

/** A producer that writes these bytes, and hangs up. */
export async function fromProducer({ directory, bytes }) {
  const server = createServer((socket) => {
    server.close();
    socket.on('error', () => {}).resume();
    socket.end(bytes);
  });
  const closed = once(server, 'close');
  await once(server.listen(pathOf(directory)), 'listening');
  await samplesOf('ipc://fuzz', t.u32, [ipc({ directory })], () => closed);
}

/** A subscriber that writes these bytes to a producer with two frames for it, and hangs up. */
export async function fromSubscriber({ directory, bytes }) {
  const warnings = [];
  const options = { transports: [ipc({ directory })], onWarning: (it) => warnings.push(it) };
  const topic = await publish('ipc://fuzz', t.u32, options);
  const sending = Promise.allSettled([topic.send(1), topic.end()]);
  const socket = connect(pathOf(directory)).on('error', () => {});
  await new Promise((closed) => socket.resume().end(bytes).on('close', closed));
  await topic.close();
  await sending;
  throwRefusal(warnings);
}

function isDrawnFrom(text, whole) {
  let left = text.length;
  for (let at = whole.length - 1; at >= 0 && left > 0; at--)
    if (whole[at] === text[left - 1]) left--;
  return left === 0;
}

/** NATS messages, one a line as `header|text`. A frame must hold only what was sent, in order. */
export async function pieces(lines) {
  const joiner = new Joiner(1000);
  const problems = [];
  let sent = '';
  for (const line of lines.split('\n')) {
    const [header, text = ''] = line.split('|');
    const data = Buffer.from(text, 'latin1');
    const frame = joiner.add({ data, headers: { get: () => header } });
    sent += data.toString('latin1');
    if (frame?.problem) problems.push(frame);
    else if (frame && header) assert.ok(isDrawnFrom(frame.bytes.toString('latin1'), sent));
  }
  await samplesOf('given://a', t.u32, given(problems.slice(0, 1)), turn);
}
