import assert from 'node:assert';
import { Graph, Operator, Param, t } from '@hsdk/graph';
import { typeOfIdentity } from '@hsdk/graph/backend';
import { decodePayload, decodeValue, encodePayload, encodeValue } from '@hsdk/graph/codec';
import { parseParams } from '@hsdk/graph/params';
import { z } from 'zod';

/** What was read must survive being written and read again. */
export function message(bytes) {
  const again = encodeValue(decodeValue(bytes));
  assert.deepStrictEqual(encodeValue(decodeValue(again)), again);
}

export function payload([identity, bytes]) {
  const type = typeOfIdentity(identity);
  assert.strictEqual(encodePayload(type, decodePayload(type, bytes)).length, bytes.length);
}

export function identity(text) {
  const type = typeOfIdentity(text);
  assert.strictEqual(typeOfIdentity(type.identity).identity, type.identity);
  if (type.codec?.bytes < 1e5) decodePayload(type, new Uint8Array(type.codec.bytes));
}

class Tuned extends Operator {
  gain = new Param(z.number());
  type = new Param(z.unknown(), { default: t.f64 });
  compute() {}
}

export function parameters([file, text]) {
  const graph = new Graph();
  for (const name of ['camera', 'lidar']) graph.op(Tuned, name);
  graph.setParamsByPath(parseParams(text, { file }));
}
