import type { PayloadType } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { type UdpAddress, udpReceiver, udpSender } from './links/udp.ts';
import { type DeviceSink, type SinkOptions, sinkOf, sinkOptionNames } from './sink.ts';
import { type DeviceSource, type SourceOptions, sourceOf, sourceOptionNames } from './source.ts';

/** Options of {@link udpSource}. */
export interface UdpSourceOptions<P extends PayloadType>
  extends UdpAddress,
    SourceOptions<P, Buffer> {}

/** Options of {@link udpSink}. */
export interface UdpSinkOptions<P extends PayloadType> extends UdpAddress, SinkOptions<P> {}

/** A source of one value for each datagram that comes to a local address. */
export function udpSource<P extends PayloadType>(
  type: P,
  options: UdpSourceOptions<P>,
): new () => DeviceSource<P> {
  const what = 'udpSource';
  checkOptions(what, options, ['host', 'port', ...sourceOptionNames]);
  return sourceOf(what, type, udpReceiver(what, options), options, (listener) => ({
    write: listener.packet,
    reset() {},
  }));
}

/** A sink that sends one datagram for each sample. */
export function udpSink<P extends PayloadType>(
  type: P,
  options: UdpSinkOptions<P>,
): new () => DeviceSink<P> {
  const what = 'udpSink';
  checkOptions(what, options, ['host', 'port', ...sinkOptionNames]);
  return sinkOf(what, type, udpSender(what, options), options);
}
