import { readFileSync } from 'node:fs';
import { parse } from '@lichtblick/rosmsg';
import { MessageReader } from '@lichtblick/rosmsg2-serialization';
import { McapIndexedReader, TempBuffer } from '@mcap/core';
import { expect } from 'vitest';

const textOf = (bytes) => new TextDecoder().decode(bytes);

/** The paths of a JSON Schema's numbers. Lichtblick takes no union, null or array of arrays. */
function jsonPaths({ type, properties, items }, path) {
  expect(['object', 'array', 'number', 'string', 'boolean']).toContain(type);
  if (type === 'object')
    return Object.entries(properties).flatMap(([key, it]) => jsonPaths(it, `${path}.${key}`));
  if (type !== 'array') return type === 'number' ? [path] : [];
  expect(items.type).not.toBe('array');
  return jsonPaths(items, `${path}[:]`);
}

function rosPaths(types, { definitions }, path) {
  return definitions.flatMap(({ name, type, isArray, isComplex }) => {
    const inner = `${path}.${name}${isArray ? '[:]' : ''}`;
    if (!isComplex) return /int|float/.test(type) ? [inner] : [];
    return rosPaths(
      types,
      types.find((it) => it.name === type),
      inner,
    );
  });
}

/** Reads a channel with Lichtblick's parsers, and throws where it shows an error. */
export function parseChannel({ encoding, schemaEncoding, schema }) {
  if (encoding === 'json') {
    expect(schemaEncoding).toBe('jsonschema');
    return { paths: jsonPaths(JSON.parse(schema), ''), read: (it) => JSON.parse(textOf(it)) };
  }
  expect([encoding, schemaEncoding]).toEqual(['cdr', 'ros2msg']);
  const types = parse(schema, { ros2: true });
  const reader = new MessageReader(types);
  return { types, paths: rosPaths(types, types[0], ''), read: (it) => reader.readMessage(it) };
}

/** Opens a recording as Lichtblick does: by its index, every channel, and one definition for a name. */
export async function openInViewer(file) {
  const readable = new TempBuffer(readFileSync(file));
  const reader = await McapIndexedReader.Initialize({ readable });
  const definitions = new Map();
  const channels = new Map();
  const topics = {};
  for (const { id, topic, schemaId, messageEncoding } of reader.channelsById.values()) {
    const { name, encoding, data } = reader.schemasById.get(schemaId);
    const schema = textOf(data);
    const channel = parseChannel({ encoding: messageEncoding, schemaEncoding: encoding, schema });
    for (const type of channel.types ?? []) {
      const key = type.name ?? name;
      expect(definitions.get(key) ?? type).toEqual(type);
      definitions.set(key, type);
    }
    channels.set(id, { ...channel, topic, schema: name });
    topics[topic] = { schema: name, paths: channel.paths, values: [] };
  }
  const messages = [];
  for await (const message of reader.readMessages({ validateCrcs: true })) {
    const { topic, schema, read } = channels.get(message.channelId);
    const { logTime, publishTime } = message;
    messages.push({ topic, schema, logTime, publishTime, value: read(message.data) });
    topics[topic].values.push(messages.at(-1).value);
  }
  return { topics, messages, statistics: reader.statistics };
}
