import { formatRoughDuration } from '@hsdk/diagnostics';
import { joinStamp } from '@hsdk/graph/add-on';
import { tokens } from '../../tokens.ts';
import { refusal, warn } from '../faults.ts';
import { ChannelReader } from '../messages/channel-reader.ts';
import { decompressedMessage } from '../messages/decompressed.ts';
import type { Window } from '../order/range.ts';
import type { BagStore } from '../storage/contents.ts';
import { isLatched } from '../storage/qos.ts';
import { peek } from '../topics.ts';
import type { PlayableTopic } from './topic.ts';

/** A message that is logged further than this from its stamp was stamped by another clock. */
const MAX_LATENCY_NS = 1e9;
/** Up to here, a difference between two topics may be the time that one of them took to compute. */
const WARNING_DISTANCE_NS = 5e9;
const REFUSAL_DISTANCE_NS = 60e9;
const SAMPLES = 8;

/** How far a message's corrected log time is ahead of its stamp. */
interface Sample {
  readonly logNs: bigint;
  readonly leadNs: bigint;
  readonly stampNs: bigint;
}

interface TopicClock extends Sample {
  readonly playable: PlayableTopic;
  /** How many different stamps were seen. A latched topic counts one, since its stamps may be old. */
  readonly stamps: number;
}

/** The clock that a bag is played on. */
export interface StampClock {
  /** How far the recorder's clock is ahead of it, as it is of a simulator's. */
  readonly leadNs: bigint;
  /** The topic that shows it, unless it is the recorder's. */
  readonly reference?: PlayableTopic;
}

const magnitude = (ns: bigint): number => Math.abs(Number(ns));
const byLead = (a: Sample, b: Sample): number => magnitude(a.leadNs) - magnitude(b.leadNs);

/** Looks at a topic's first stamps other than zero. One stray stamp among them does not decide. */
function clockOf(
  store: BagStore,
  playable: PlayableTopic,
  window: Window,
  count: number,
): TopicClock | undefined {
  const readers = new Map(
    playable.channels.map((it) => [it, new ChannelReader(it, playable.definitions)]),
  );
  const channels = playable.channels.filter((it) => readers.get(it)?.hasStamps);
  const samples: Sample[] = [];
  if (channels.length === 0) return undefined;
  peek(store, channels, window, (cursor) => {
    const reader = readers.get(cursor.route) as ChannelReader;
    if (!reader.readStamp(reader.decodable(decompressedMessage(store, cursor)))) return undefined;
    const logNs = joinStamp(cursor);
    const stampNs = reader.stamp.ns;
    // Where the log time was moved past a jump, the stamps of the same clock will be too.
    const storedLeadNs = (cursor.storedNs || logNs) - stampNs;
    const leadNs = magnitude(storedLeadNs) <= store.clock.maxGapNs ? storedLeadNs : logNs - stampNs;
    return samples.push({ logNs, leadNs, stampNs }) >= count || undefined;
  });
  if (samples.length === 0) return undefined;
  const median = samples.toSorted(byLead)[(samples.length - 1) >> 1];
  const first = samples.find(
    (it) => magnitude(it.leadNs - median.leadNs) <= MAX_LATENCY_NS,
  ) as Sample;
  const stamps = new Set(samples.map((it) => it.stampNs)).size;
  return { ...first, playable, stamps: channels.every(isLatched) ? 1 : stamps };
}

/** How far apart two topics' clocks are at one time, since a simulator's runs at a rate of its own. */
function distance(store: BagStore, a: TopicClock, b: TopicClock, { endNs }: Window): number {
  if (magnitude(a.leadNs - b.leadNs) <= WARNING_DISTANCE_NS) return 0;
  const [earlier, later] = a.logNs < b.logNs ? [a, b] : [b, a];
  const then =
    clockOf(store, earlier.playable, { startNs: later.logNs, endNs }, SAMPLES) ?? earlier;
  return magnitude(then.leadNs - later.leadNs) - magnitude(then.logNs - later.logNs);
}

function describe({ playable, leadNs }: TopicClock): string {
  if (magnitude(leadNs) <= MAX_LATENCY_NS) return `${playable.name} is stamped at its log times`;
  return `${playable.name} is stamped ${formatRoughDuration(magnitude(leadNs))} ${leadNs > 0n ? 'before' : 'after'} its log times`;
}

function checkAgreement(
  store: BagStore,
  reference: TopicClock,
  others: readonly TopicClock[],
  window: Window,
): void {
  const distances = new Map(others.map((it) => [it, distance(store, reference, it, window)]));
  const apart = others.filter((it) => (distances.get(it) ?? 0) > WARNING_DISTANCE_NS);
  if (apart.length === 0) return;
  const message = [
    `${store.path} has topics on different clocks: ${[reference, ...apart].map(describe).join(', ')}.`,
    "Pass time: 'log' to the source, or to the topics whose stamps are wrong, to go by log times.",
    `To keep such stamps as they are, pass time: 'header' to ${apart.map((it) => it.playable.name).join(' and ')}`,
  ].join(' ');
  const isSure = (it: TopicClock): boolean =>
    it.stamps > 2 && (distances.get(it) ?? 0) > REFUSAL_DISTANCE_NS;
  if (apart.some(isSure)) throw refusal(tokens.BAG_CLOCKS_DIFFER, message);
  warn(tokens.BAG_CLOCKS_DIFFER, message);
}

/**
 * Finds the clock that stamped some topics, or refuses them if there are several. `hasUnstamped` says
 * whether other topics are played with them, by their log times.
 */
export function stampClockOf(
  store: BagStore,
  playables: readonly PlayableTopic[],
  hasUnstamped: boolean,
  window: Window,
): StampClock {
  const clocksBy = (count: number): TopicClock[] =>
    playables.flatMap((it) => clockOf(store, it, window, count) ?? []).sort(byLead);
  if (clocksBy(1).every((it) => magnitude(it.leadNs) <= MAX_LATENCY_NS)) return { leadNs: 0n };
  const clocks = clocksBy(SAMPLES);
  const running = clocks.filter(({ stamps }) => stamps > 1);
  const checked = running.filter(({ playable }) => playable.options.time !== 'header');
  checkAgreement(store, checked[0], checked.slice(1), window);
  const reference = checked[0] ?? running[0] ?? clocks[0];
  let toleranceNs = MAX_LATENCY_NS;
  if (hasUnstamped || clocks.length < playables.length)
    toleranceNs = running.length > 0 ? WARNING_DISTANCE_NS : store.clock.maxGapNs;
  if (magnitude(reference.leadNs) <= toleranceNs) return { leadNs: 0n };
  return {
    leadNs: reference.leadNs,
    reference: running.length > 0 ? reference.playable : undefined,
  };
}
