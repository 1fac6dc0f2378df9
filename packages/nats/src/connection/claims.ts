// A claim is a subscription that answers `taken`. The server drops it with its holder's connection.
import { setTimeout as sleep } from 'node:timers/promises';
import { RuntimeError } from '@hsdk/diagnostics';
import { createInbox } from '@nats-io/transport-node';
import type { Session } from './session.ts';

const ASK_AGAIN_MS = 250;
/** How long to wait for a holder that does not answer: it may be slow, or its host may have died. */
const SILENT_HOLDER_MS = { long: 5000, short: 1000 };

/** `trying` comes from one who is asking for the same claim. */
type Answer = 'taken' | 'trying' | 'nobody';

const producerOf = (subject: string): string => `_HSDK.producer.${subject}`;

/** Asks who holds a claim. Calls `late` if a holder answers after it has said `nobody`. */
async function ask(
  session: Session,
  claims: string,
  waitMs: number,
  late: () => void,
): Promise<Answer> {
  const { connection } = session;
  let answer: Answer | undefined;
  const reply = connection.subscribe(createInbox(), {
    callback(error, message): void {
      if (error) return;
      const text = message.headers?.code === 503 ? 'nobody' : message.string();
      if (answer === 'nobody' && text === 'taken') late();
      if (answer !== 'taken' && ['taken', 'trying', 'nobody'].includes(text)) {
        answer = text as Answer;
      }
      heard();
    },
  });
  let heard = (): void => {};
  // In a cluster, a holder that has just left may still seem to be there. Asking again shows that.
  for (let waitedMs = 0; answer === undefined && waitedMs < waitMs; waitedMs += ASK_AGAIN_MS) {
    const hearing = new Promise<void>((resolve) => {
      heard = resolve;
    });
    connection.publish(claims, '', { reply: reply.getSubject() });
    await session.ping();
    await Promise.race([hearing, session.pause(ASK_AGAIN_MS)]);
  }
  answer ??= 'nobody';
  if (answer !== 'nobody') reply.unsubscribe();
  return answer;
}

/** Takes a claim for as long as the session lasts. False if another holds it. */
async function claim(
  session: Session,
  claims: string,
  waitMs: number,
  conflict: Error,
): Promise<boolean> {
  for (;;) {
    let state: Answer = 'trying';
    // It listens before it asks, so that of two which ask at once, one at least hears the other.
    const own = session.connection.subscribe(claims, {
      callback: (error, message) => void (error || message.respond(state)),
    });
    const rival = await ask(session, claims, waitMs, () => session.end(conflict));
    if (rival === 'nobody') {
      state = 'taken';
      return true;
    }
    own.unsubscribe();
    if (rival === 'taken') return false;
    await sleep(Math.random() * (20 + 4 * (await session.ping())));
  }
}

/** Makes this the topic's one producer, or throws. */
export async function claimTopic(
  session: Session,
  subject: string,
  wait: keyof typeof SILENT_HOLDER_MS,
): Promise<void> {
  const message = 'another producer has this topic; stop it, or choose another subject';
  const conflict = new RuntimeError('DuplicateName', message);
  if (!(await claim(session, producerOf(subject), SILENT_HOLDER_MS[wait], conflict)))
    throw conflict;
}

/** Whether a producer holds the topic. */
export async function hasProducer(session: Session, subject: string): Promise<boolean> {
  return (await ask(session, producerOf(subject), SILENT_HOLDER_MS.short, () => {})) === 'taken';
}

/**
 * Takes the first of `name`, `name-2`, … that no running subscriber has. Two on one JetStream
 * consumer would each get half of its frames.
 */
export async function claimName(session: Session, subject: string, name: string): Promise<string> {
  const conflict = new Error('another subscriber has this name');
  for (let count = 1; ; count++) {
    const candidate = count === 1 ? name : `${name}-${count}`;
    const claims = `_HSDK.claim.${subject}.${candidate}`;
    if (await claim(session, claims, SILENT_HOLDER_MS.short, conflict)) return candidate;
  }
}
