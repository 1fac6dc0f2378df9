// What the fuzzer runs. Node loads it as it stands, in a process of its own.
import { deepStrictEqual, doesNotMatch } from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import rosmsg from '@foxglove/rosmsg';
import { MessageReader } from '@foxglove/rosmsg2-serialization';
import { compile } from '@hsdk/compile';
import { Graph, SimulatedClock } from '@hsdk/graph';
import { openBag, openRecording, replay, withRecordedSources } from '@hsdk/mcap';
import { runAsync } from '@hsdk/runtime';
import { McapRecordBuilder } from '@mcap/core';
import compose from '../fixtures/version-1.js';

const plan = compile(compose());

async function inFolder(files, use) {
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-mcap-'));
  try {
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
    return await use(join(folder, 'a.mcap'), folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The fixture's own operator may fail on what it is given. Nothing else may, but with a reason. */
function checkFailures(diagnostics) {
  for (const { detail } of diagnostics) {
    if (detail?.operatorPath !== 'mix')
      doesNotMatch(detail?.error?.stack ?? '', /(Type|Range)Error/);
  }
}

async function runs(runnable) {
  const session = runAsync(runnable);
  await session.wait();
  checkFailures(session.diagnostics());
}

/** Tries each use, so that one's refusal does not hide another's fault. */
async function tryEach(uses) {
  let refusal;
  for (const use of uses) {
    try {
      await use();
    } catch (error) {
      if (error.token === undefined) throw error;
      refusal ??= error;
    }
  }
  if (refusal) throw refusal;
}

export const recording = (bytes) =>
  inFolder({ 'a.mcap': bytes }, (file) =>
    tryEach([
      () => {
        const { ports, samples } = openRecording(file);
        for (const { port, captureTime } of samples()) {
          deepStrictEqual([ports.has(port), Number.isFinite(captureTime)], [true, true]);
        }
      },
      async () => checkFailures((await replay(file, plan)).diagnostics),
      () => runs(withRecordedSources(file, plan)),
      async () => (await openBag(file)).info(),
    ]),
  );

export const bag = (bytes) =>
  inFolder({ 'a.mcap': bytes }, async (file) => {
    const opened = await openBag(file);
    await tryEach([
      () => opened.info(),
      () => Array.from(opened.read({ onDamage: 'warn' }), (it) => it.decode()),
      () => {
        const graph = new Graph('g', { defaultClock: new SimulatedClock() });
        const topics = { imu: opened.imu('/imu'), cam: opened.image('/cam') };
        graph.op(opened.source({ ...topics, late: opened.decoded('/late') }), 'bag');
        return runs(compile(graph));
      },
    ]);
  });

/** A bag of one message, in no chunk. */
function bagOf({ encoding, text, data }) {
  const records = new McapRecordBuilder();
  records.writeMagic();
  records.writeSchema({ id: 1, name: 'p/msg/Root', encoding, data: Buffer.from(text) });
  records.writeChannel({
    id: 0,
    schemaId: 1,
    topic: '/a',
    messageEncoding: 'cdr',
    metadata: new Map(),
  });
  records.writeMessage({ channelId: 0, sequence: 0, logTime: 1n, publishTime: 1n, data });
  records.writeDataEnd({ dataSectionCrc: 0 });
  records.writeMagic();
  return records.buffer;
}

/** Decodes a message. With `isJudged`, Foxglove's reader must make the same of it. */
export const message = (input) =>
  inFolder({ 'a.mcap': bagOf(input) }, async (file) => {
    const [first] = (await openBag(file)).read();
    const value = first.decode();
    // Foxglove's reader wants a header before each struct of CDR 2.
    if (!input.isJudged || input.data[1] > 1) return;
    const definitions = rosmsg.parse(input.text, { ros2: true });
    const judge = new MessageReader(definitions, { timeType: 'sec,nanosec' });
    deepStrictEqual(value, judge.readMessage(new Uint8Array(input.data)));
  });

export const metadata = (text) => {
  const data = Uint8Array.of(0, 1, 0, 0, 7);
  const files = { 'a.mcap': bagOf({ encoding: 'ros2msg', text: 'int8 a', data }) };
  return inFolder({ ...files, 'metadata.yaml': text }, async (_, folder) =>
    (await openBag(folder)).info(),
  );
};
