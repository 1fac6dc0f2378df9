import { TypeNames } from '../encodings/names.ts';
import { LogTimeline } from '../format/log-timeline.ts';
import { Channel } from './channel.ts';
import type { ChannelSpec, Shared } from './protocol.ts';
import { Level, Subscription, type Viewer } from './viewer.ts';

/** The outputs that are served, and who has subscribed to which. */
export class Channels {
  private readonly byId = new Map<unknown, Channel>();
  private readonly names = new TypeNames();
  private readonly timeline = new LogTimeline();

  constructor(
    private readonly shared: Shared,
    private readonly viewers: ReadonlySet<Viewer>,
  ) {}

  get(id: number): Channel {
    return this.byId.get(id) as Channel;
  }

  add(specs: readonly ChannelSpec[]): void {
    for (const spec of specs.filter(({ output }) => !this.byId.has(output)))
      this.byId.set(spec.output, new Channel(spec, this.shared, this.timeline));
  }

  /** Sends the samples that have come, and the channels that are new. */
  serve(): void {
    for (const channel of this.byId.values()) channel.drain();
    for (const viewer of this.viewers) this.advertise(viewer);
  }

  /** A schema that has grown replaces the old one, but not under a subscription, which that would end. */
  advertise(viewer: Viewer): void {
    const { advertised, subscriptions } = viewer;
    const due: Channel[] = [];
    for (const channel of this.byId.values()) {
      const isStale = advertised.get(channel.id) !== channel.revision;
      if (!advertised.has(channel.id) || (isStale && !subscriptions.has(channel.id)))
        due.push(channel);
    }
    if (due.length === 0) return;
    const channelIds = due.map(({ id }) => id).filter((id) => advertised.has(id));
    if (channelIds.length > 0) viewer.send({ op: 'unadvertise', channelIds });
    viewer.send({ op: 'advertise', channels: due.map((it) => it.advertisement(this.names)) });
    for (const { id, revision } of due) advertised.set(id, revision);
  }

  subscribe(viewer: Viewer, id: unknown, channelId: unknown): void {
    const channel = this.byId.get(channelId);
    if (typeof id !== 'number' || id !== id >>> 0 || channel === undefined)
      throw new Error('a subscription needs an id, and the channelId of an advertised channel');
    const isTaken = [...viewer.subscriptions.values()].some((it) => it.id === id);
    if (isTaken || viewer.subscriptions.has(channel.id)) {
      viewer.tell(Level.Warning, `Subscription ${id} repeats an id or a channel, and is ignored.`);
      return;
    }
    const subscription = new Subscription(viewer, id);
    viewer.subscriptions.set(channel.id, subscription);
    channel.add(subscription);
  }

  /** Ends the subscriptions with these ids, or else all. */
  unsubscribe({ subscriptions }: Viewer, ids?: ReadonlySet<unknown>): void {
    for (const [channelId, subscription] of subscriptions) {
      if (ids && !ids.has(subscription.id)) continue;
      this.get(channelId).remove(subscription);
      subscriptions.delete(channelId);
    }
  }
}
