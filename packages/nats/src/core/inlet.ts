import type { FrameInlet, ImportedTopic, InletEvents } from '@hsdk/runtime/topics';
import type { Caller, Line, Session } from '../connection/line.ts';
import { answerGreetings } from '../connection/presence.ts';
import { Joiner } from '../pieces.ts';

const done = (): void => {};

/** A `dropOldest` subscriber: a plain subscription, which acknowledges nothing. */
export class CoreInlet implements FrameInlet, Caller {
  constructor(
    private readonly line: Line,
    private readonly topic: ImportedTopic,
    private readonly events: InletEvents,
  ) {}

  async begin({ connection }: Session): Promise<void> {
    const { line, events } = this;
    const joiner = new Joiner(this.topic.maxFrameBytes);
    connection.subscribe(line.subject, {
      callback(error, message): void {
        const frame = error ? events.failed(error) : joiner.add(message);
        if (frame) events.received({ ...frame, redelivered: false, done });
      },
    });
    answerGreetings(connection, line.subject, events);
    await connection.flush();
    events.linked();
  }

  close(): Promise<void> {
    return this.line.close();
  }
}
