import { setTimeout as sleep } from 'node:timers/promises';
import { type ImportedTopic, Slabs } from '@hsdk/runtime/topics';
import { Connection } from './connection.ts';
import { LINGER_AT_END_MS, LINGER_MS, RETRY_MS } from './protocol.ts';

/** A subscriber's place at one producer. */
export interface Place {
  readonly path: string;
  readonly topic: ImportedTopic;
  /** The producer's, which no other has. */
  readonly greeting: Buffer;
  /** Whether the subscriber has finished with the whole stream. */
  readonly hasHadAll: boolean;
}

/**
 * Gives up a place. If the link dies before the producer has confirmed that, the producer would
 * keep the place and wait for ever, so the subscriber connects once more to say it again.
 */
export async function unsubscribe(connection: Connection, place: Place): Promise<void> {
  const untilMs = performance.now() + (place.hasHadAll ? LINGER_AT_END_MS : LINGER_MS);
  let isSettled = (await connection.leave(place.hasHadAll)) || !place.topic.blocking;
  while (!isSettled && performance.now() < untilMs) isSettled = await tryAgain(place, untilMs);
}

/** False if it is worth another try. */
function tryAgain({ path, topic, greeting, hasHadAll }: Place, untilMs: number): Promise<boolean> {
  return new Promise((resolve) => {
    let isSettled = false;
    const settle = (): void => {
      isSettled = true;
      void connection.leave(hasHadAll);
    };
    const connection: Connection = new Connection(path, new Slabs(), topic, {
      greeted(bytes): boolean {
        if (!greeting.equals(bytes)) settle();
        return !isSettled;
      },
      linked: settle,
      refused: settle,
      received(): void {},
    });
    const timer = setTimeout(() => connection.socket.destroy(), untilMs - performance.now());
    connection.socket.on('error', ({ syscall }: NodeJS.ErrnoException) => {
      // The producer has gone, and waits for nobody.
      isSettled ||= syscall === 'connect';
    });
    connection.socket.on('close', () => {
      clearTimeout(timer);
      resolve(isSettled || sleep(RETRY_MS, false));
    });
  });
}
