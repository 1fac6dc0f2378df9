import { checkOptions } from '@hsdk/graph/add-on';
import type { Transport } from '@hsdk/runtime';
import { SocketInlet } from './inlet.ts';
import { loadMapper, type MemfdMapper } from './memory/mapper.ts';
import { wantsSharedMemory } from './memory/setting.ts';
import { SocketOutlet } from './outlet.ts';
import { socketPath } from './sockets/path.ts';
import type { IpcOptions } from './spec.ts';

/** The producer of a topic listens on its socket, and each subscriber connects to it. */
export default function openIpc(options: IpcOptions = {}): Transport {
  checkOptions('ipc()', options, ['directory', 'sharedMemory']);
  const maps = wantsSharedMemory(options);
  const { directory } = options;
  const mapper = (): MemfdMapper | undefined => {
    const loaded = maps ? loadMapper() : undefined;
    return typeof loaded === 'string' ? undefined : loaded;
  };
  return {
    mapper,
    async publish(topic, events) {
      const outlet = new SocketOutlet(topic, events, topic.hasTensors ? mapper() : undefined);
      await outlet.listen(await socketPath(directory, topic.uri));
      return outlet;
    },
    async subscribe(topic, events) {
      // Loading takes some milliseconds, which are better spent before the first frame.
      if (topic.hasTensors) mapper();
      return new SocketInlet(await socketPath(directory, topic.uri), topic, events, maps);
    },
  };
}
