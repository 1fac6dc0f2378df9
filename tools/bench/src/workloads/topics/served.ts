import { startServer } from '@hsdk/example-distributed/server';
import type { Contender, Trial } from '../../harness/row.ts';

/** A contender that has a NATS server of its own, and a topic on it. */
export function served(work: (count: number, uri: string) => Promise<Trial>): Contender {
  return async (count) => {
    const server = await startServer().catch(() => undefined);
    if (server === undefined) return { skipped: 'nats-server is not installed' };
    return work(count, `${server.url}/bench`).finally(server.stop);
  };
}
