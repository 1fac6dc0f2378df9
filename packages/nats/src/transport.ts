import type { Transport } from '@hsdk/runtime';
import { ServerLink } from './connection/server-link.ts';
import { readSettings } from './connection/settings.ts';
import { CoreInlet } from './core/inlet.ts';
import { CoreOutlet } from './core/outlet.ts';
import { GroupInlet } from './group/inlet.ts';
import type { NatsOptions } from './spec.ts';
import { StreamInlet } from './stream/inlet.ts';
import { StreamOutlet } from './stream/outlet.ts';

/** A blocking end goes through JetStream, and any other through core NATS, both on the URI's subject. */
export default function openNats(options: NatsOptions = {}): Transport {
  const settings = readSettings(options);
  return {
    async publish(topic, events) {
      const link = new ServerLink(topic.uri, settings, events);
      const outlet = new (topic.blocking ? StreamOutlet : CoreOutlet)(link, topic, events);
      await link.open(outlet);
      return outlet;
    },
    async subscribe(topic, events) {
      const link = new ServerLink(topic.uri, settings, events);
      const BlockingInlet = topic.group === undefined ? StreamInlet : GroupInlet;
      const inlet = new (topic.blocking ? BlockingInlet : CoreInlet)(link, topic, events);
      await link.open(inlet);
      return inlet;
    },
  };
}
