import { isPackedType } from '@hsdk/graph';
import type { StampHalves } from '@hsdk/graph/add-on';
import { encodingOf, viewerEncodingOf } from '../encodings/choose.ts';
import type { Encoding, View } from '../encodings/encoding.ts';
import type { TypeNames } from '../encodings/names.ts';
import { ByteList } from '../format/byte-list.ts';
import { typeOf } from '../format/layout.ts';
import { PACKED_SUFFIX } from '../format/manifest.ts';
import type { TopicSpec } from './protocol.ts';
import type { RecordingFile } from './recording-file.ts';

/** How many channels one view may take as its schema grows. */
const MAX_VIEW_CHANNELS = 64;

/** Writes the samples of one output: exactly and, if a viewer cannot read that, as a view too. */
export class TopicWriter {
  private readonly encoding: Encoding;
  private readonly channel: number;
  private readonly view: View | undefined;
  private readonly viewed = new ByteList();
  /** The first is added with the first message, whose fields its schema needs. */
  private readonly viewChannels: number[] = [];
  private revision: number | undefined;
  private sequence = 0;

  constructor(
    private readonly file: RecordingFile,
    private readonly names: TypeNames,
    private readonly name: string,
    { output, layout }: TopicSpec,
  ) {
    const type = typeOf(layout);
    this.encoding = encodingOf(type);
    this.view = isPackedType(type) ? viewerEncodingOf(layout) : undefined;
    const metadata = { 'hsdk.output': String(output), 'hsdk.layout': JSON.stringify(layout) };
    const topic = this.view ? name + PACKED_SUFFIX : name;
    this.channel = file.addChannel(topic, this.encoding.kind(names), metadata);
  }

  /** Takes the payload codec's bytes, the sample's place on the timeline, and its own stamp. */
  add(from: DataView, start: number, end: number, logTime: StampHalves, stamp: StampHalves): void {
    const { file, view, viewed, viewChannels } = this;
    const sequence = this.sequence++;
    const message = file.beginMessage(this.channel, sequence, logTime, stamp);
    this.encoding.encode(from, start, end, message, stamp);
    file.endMessage();
    if (view === undefined) return;
    viewed.length = 0;
    view.encode(from, start, end, viewed, stamp);
    const mayGrow = viewChannels.length < MAX_VIEW_CHANNELS && file.hasSpareChannels;
    if (sequence === 0 || (view.revision !== this.revision && mayGrow)) this.addViewChannel(view);
    const channel = viewChannels[viewChannels.length - 1];
    file.beginMessage(channel, sequence, logTime, stamp).add(viewed.bytes);
    file.endMessage();
  }

  /** An output that stayed silent has its topic too. */
  end(): void {
    if (this.view && this.sequence === 0) this.addViewChannel(this.view);
  }

  private addViewChannel(view: View): void {
    const metadata = { 'hsdk.view': String(this.channel) };
    this.viewChannels.push(this.file.addChannel(this.name, view.kind(this.names), metadata));
    this.revision = view.revision;
  }
}
