import { ByteList } from '../../format/byte-list.ts';
import { RECORD_HEAD_BYTES } from '../../format/file-bytes.ts';
import { Opcode } from '../../format/library.ts';
import { CHANNEL_AT, DATA_AT, LOG_TIME_AT } from '../../format/records.ts';

/** The most channels that one file may have, as in MCAP. */
export const MAX_CHANNELS = 2 ** 16;

/** Messages of another container as MCAP's records, the one form in which spans are read. */
export class MessageRecords {
  private readonly list = new ByteList();

  add(channelId: number, logTimeNs: bigint, data: Uint8Array): void {
    const at = this.list.extend(DATA_AT);
    const { view } = this.list;
    view.setUint8(at, Opcode.MESSAGE);
    view.setUint32(at + 1, DATA_AT - RECORD_HEAD_BYTES + data.length, true);
    view.setUint16(at + CHANNEL_AT, channelId, true);
    view.setBigUint64(at + LOG_TIME_AT, logTimeNs, true);
    view.setBigUint64(at + LOG_TIME_AT + 8, logTimeNs, true);
    this.list.add(data);
  }

  get bytes(): Uint8Array {
    return this.list.bytes;
  }
}
