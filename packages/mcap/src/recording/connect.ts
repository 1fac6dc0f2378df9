import type { MessagePort, Worker } from 'node:worker_threads';

/**
 * Gives the function that passes each thread's port to the writer of its run. From then on the two
 * talk without this thread's help.
 */
export function connectQueues(
  startWriter: () => Worker,
): (port: unknown, partition: number) => void {
  const served = new Set<number>();
  let writer: Worker | undefined;
  return (port, partition) => {
    // A thread that comes twice belongs to another run, which gets a writer of its own.
    if (served.has(partition)) served.clear();
    if (served.size === 0) writer = undefined;
    served.add(partition);
    writer ??= startWriter();
    writer.postMessage(port, [port as MessagePort]);
  };
}
