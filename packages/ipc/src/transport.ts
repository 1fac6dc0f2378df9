import { checkOptions } from '@hsdk/graph/backend';
import type { Transport } from '@hsdk/runtime';
import { SocketInlet } from './inlet.ts';
import { loadMapper } from './memory/mapper.ts';
import { wantsSharedMemory } from './memory/setting.ts';
import { SocketOutlet } from './outlet.ts';
import { socketPath } from './sockets/path.ts';
import type { IpcOptions } from './spec.ts';

/** The producer of a topic listens on its socket, and each subscriber connects to it. */
export default function openIpc(options: IpcOptions = {}): Transport {
  checkOptions('ipc()', options, ['directory', 'sharedMemory']);
  const maps = wantsSharedMemory(options);
  // Not TMPDIR, which differs between a shell and a service of the same user.
  const directory = options.directory ?? (process.env.HSDK_IPC_DIR || '/tmp');
  return {
    async publish(topic, events) {
      const outlet = new SocketOutlet(topic, events);
      await outlet.listen(await socketPath(directory, topic.uri));
      return outlet;
    },
    subscribe: async (topic, events) =>
      new SocketInlet(await socketPath(directory, topic.uri), topic, events, maps),
    mapper() {
      const mapper = maps ? loadMapper() : undefined;
      return typeof mapper === 'string' ? undefined : mapper;
    },
  };
}
