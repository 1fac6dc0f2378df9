import { once } from 'node:events';
import { FoxgloveClient } from '@foxglove/ws-protocol';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { parseChannel } from '../lichtblick.ts';

export const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 5 });

/** Foxglove's own client, which reads what it is sent with Lichtblick's parsers. */
export async function connect(url, options = {}) {
  const socket = new WebSocket(url, [FoxgloveClient.SUPPORTED_SUBPROTOCOL], options);
  const client = new FoxgloveClient({ ws: socket });
  const channels = new Map();
  const [statuses, answers, texts] = [[], [], []];
  const takers = new Map();
  let requests = 0;
  socket.on('message', (data, isBinary) => isBinary || texts.push(String(data)));
  client.on('advertise', (added) => {
    for (const it of added) channels.set(it.topic, { ...it, ...parseChannel(it) });
  });
  client.on('status', ({ message }) => statuses.push(message));
  client.on('parameterValues', (answer) => answers.push(answer));
  client.on('message', (message) => takers.get(message.subscriptionId)(message));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');

  async function ask(send) {
    const id = String(requests++);
    send(id);
    const { parameters } = await until(() => answers.find((it) => it.id === id));
    return Object.fromEntries(parameters.map(({ name, value }) => [name, value]));
  }
  const get = () => ask((id) => client.getParameters([], id));
  const set = (name, value) => ask((id) => client.setParameters([{ name, value }], id));

  /** Resolves once the server has the subscription, with the list that its messages go to. */
  async function subscribe(topic) {
    const { id, read } = await until(() => channels.get(topic));
    const messages = [];
    takers.set(client.subscribe(id), ({ data, timestamp }) =>
      messages.push({ value: read(data), timestamp }),
    );
    await get();
    return messages;
  }
  return { socket, client, channels, statuses, answers, texts, get, set, subscribe };
}
