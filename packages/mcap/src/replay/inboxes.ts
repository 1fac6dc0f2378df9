import {
  adaptOperator,
  type BuiltOperator,
  type OperatorBinding,
  type PlannedOperator,
  replaceOperator,
} from '@hsdk/compile';
import { OK, ok } from '@hsdk/diagnostics';
import { type ExecutionContext, type Inbox, Operator } from '@hsdk/graph';
import { SAMPLE_BYTES, Tag } from '../format/entries.ts';
import type { Recording } from '../reading/recording.ts';

/** The recorded operators that have both an inbox and inputs, and all of whose values the file holds. */
export function wholeInboxes(recording: Recording): Set<number> {
  const { operators } = recording.manifest;
  const whole = new Set([...operators.keys()].filter((id) => operators[id].inbox === true));
  if (whole.size === 0) return whole;
  for (const entry of recording.chunks()) {
    while (entry.next()) {
      const isEmpty = entry.end - entry.at === SAMPLE_BYTES;
      if (entry.tag === Tag.Pushed && isEmpty) whole.delete(entry.subject);
    }
  }
  return whole;
}

/** Has an inbox ignore what the operator's own drivers do to it, and gives the ways in that remain. */
function disconnect({ inboxes }: BuiltOperator): Pick<Inbox, 'push' | 'close'> {
  const [{ member: inbox }] = inboxes;
  const ends = { push: inbox.push.bind(inbox), close: inbox.close.bind(inbox) };
  Object.assign(inbox, { push: () => OK, close(): void {}, fail(): void {} });
  return ends;
}

/** For an exact replay: an operator whose inbox gives `current()`. */
export function withRecordedInbox(
  binding: OperatorBinding,
  current: () => unknown,
): OperatorBinding {
  return adaptOperator(binding, (built) => {
    disconnect(built);
    built.inboxes[0].member.receiveData = () => ok(current());
    return built;
  });
}

/** For a fresh replay: an operator, and one more that pushes the recorded values into its inbox. */
export function withInboxPlayer(
  binding: OperatorBinding,
  { path }: PlannedOperator,
  source: Omit<PlayerParts, 'inbox'>,
): [operator: OperatorBinding, player: OperatorBinding] {
  // A run builds its operators in order and in one go, so a player gets the inbox of its own run.
  let inbox: PlayerParts['inbox'];
  const operator = adaptOperator(binding, (built) => {
    inbox = disconnect(built);
    return built;
  });
  return [operator, replaceOperator(binding, path, InboxPlayer, [() => ({ ...source, inbox })])];
}

interface PlayerParts {
  readonly recording: Recording;
  /** The recorded operator. */
  readonly subject: number;
  /** The inbox is closed after its last value, or at this time if that is later. */
  readonly openUntil: number;
  readonly inbox: Pick<Inbox, 'push' | 'close'>;
}

class InboxPlayer extends Operator {
  private readonly parts: PlayerParts;
  private playing: Generator<void, void> | undefined;

  constructor(partsOfRun: () => PlayerParts) {
    super();
    this.parts = partsOfRun();
  }

  override start(ctx: ExecutionContext): void {
    this.playing = play(this.parts, ctx);
    this.playing.next();
  }

  compute(): void {
    this.playing?.next();
  }

  override stop(): void {
    this.playing?.return();
  }
}

/** Yields each time that it has asked for a wake. */
function* play(
  { recording, subject, openUntil, inbox }: PlayerParts,
  ctx: ExecutionContext,
): Generator<void, void> {
  let closeTime = openUntil;
  for (const entry of recording.chunks()) {
    while (entry.next()) {
      if (entry.tag !== Tag.Pushed || entry.subject !== subject) continue;
      closeTime = Math.max(closeTime, entry.f64(8));
      yield ctx.wakeAt(entry.f64(8));
      inbox.push(recording.pushedAt(entry), entry.captureTime).unwrap();
    }
  }
  if (closeTime > Number.MIN_SAFE_INTEGER) yield ctx.wakeAt(closeTime);
  inbox.close();
}
