import type { FileBytes } from '../../format/file-bytes.ts';
import { MCAP_MAGIC } from '../../format/library.ts';
import { refusal } from '../faults.ts';

/** What an MCAP file begins and ends with. */
export const MAGIC: Buffer = Buffer.from(MCAP_MAGIC);

/** The files that are often taken for one, by how they begin. */
const lookalikes: readonly (readonly [string, string])[] = [
  [
    'SQLite format 3',
    'is a sqlite3 bag, and only MCAP is read; convert it with `ros2 bag convert` (storage_id: mcap) or `mcap convert`, or record with `ros2 bag record -s mcap`',
  ],
  ['#ROSBAG', 'is a ROS 1 bag; convert it with `rosbags-convert --dst-storage mcap`'],
  [
    '\x28\xb5\x2f\xfd',
    'is compressed as a whole; unpack it beside itself with `zstd -d FILE.zstd -o FILE`',
  ],
];

/** Refuses a file that does not begin as MCAP, however early it is cut. */
export function checkSignature(file: FileBytes): void {
  const start = file.read(0, Math.min(file.size, 16));
  if (start.subarray(0, MAGIC.length).equals(MAGIC.subarray(0, start.length))) return;
  const known = lookalikes.find(([text]) => start.toString('latin1').startsWith(text));
  if (known) throw refusal('BAG_FORMAT_UNSUPPORTED', `${file.path} ${known[1]}`);
  throw refusal('BAG_UNREADABLE', `${file.path} is no MCAP file`);
}

/** Whether a file's writer got as far as closing it. */
export function isClosed(file: FileBytes): boolean {
  const at = file.size - MAGIC.length;
  return at >= MAGIC.length && file.read(at, MAGIC.length).equals(MAGIC);
}
