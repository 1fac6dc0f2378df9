import type { PayloadType } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import type { ConnectionOptions } from './connection.ts';
import { Framer, type Parser } from './framer.ts';
import { type SerialSettings, serialDevice, serialSettingNames } from './links/serial.ts';
import { check } from './options.ts';
import { type DeviceSink, type SinkOptions, sinkOf, sinkOptionNames } from './sink.ts';
import { type DeviceSource, type SourceOptions, sourceOf, sourceOptionNames } from './source.ts';

/** Options of {@link serialSource}. */
export interface SerialSourceOptions<P extends PayloadType, Packet = Buffer>
  extends SerialSettings,
    ConnectionOptions,
    SourceOptions<P, Packet> {
  /** Makes a parser, such as `() => new ReadlineParser()`. Each opening of the port has a new one. */
  readonly framing: () => Parser;
  /** More bytes than this with no packet are discarded as corrupt; 65,536 unless given. */
  readonly maxPacketBytes?: number;
}

/** Options of {@link serialSink}. */
export interface SerialSinkOptions<P extends PayloadType> extends SerialSettings, SinkOptions<P> {}

/** A source of one value for each packet from a serial port. It outlasts an unplugging. */
export function serialSource<P extends PayloadType, Packet = Buffer>(
  type: P,
  options: SerialSourceOptions<P, Packet>,
): new () => DeviceSource<P> {
  const what = 'serialSource';
  const ownNames = ['framing', 'maxPacketBytes', 'sendOnOpen'] as const;
  checkOptions(what, options, [...serialSettingNames, ...sourceOptionNames, ...ownNames]);
  const { framing, maxPacketBytes = 65_536 } = options;
  const wanted = 'a function such as () => new ReadlineParser()';
  check.that(typeof framing === 'function', `${what}'s framing`, framing, wanted);
  check.integer(`${what}'s maxPacketBytes`, maxPacketBytes, 1, 2 ** 24);
  const device = serialDevice(what, options);
  const Source = sourceOf(
    what,
    type,
    device,
    options,
    (listener) => new Framer(framing, maxPacketBytes, listener),
  );
  // serialport's native code polls on the main thread's event loop, wherever it was loaded.
  return Object.assign(Source, { callerThreadOnly: true });
}

/** A sink that writes one packet for each sample to a serial port, which a source may share. */
export function serialSink<P extends PayloadType>(
  type: P,
  options: SerialSinkOptions<P>,
): new () => DeviceSink<P> {
  const what = 'serialSink';
  checkOptions(what, options, [...serialSettingNames, ...sinkOptionNames]);
  const Sink = sinkOf(what, type, serialDevice(what, options), options);
  return Object.assign(Sink, { callerThreadOnly: true });
}
