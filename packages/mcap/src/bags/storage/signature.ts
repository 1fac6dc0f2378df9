import type { FileBytes } from '../../format/file-bytes.ts';
import { MCAP_MAGIC } from '../../format/library.ts';
import { tokens } from '../../tokens.ts';
import { refusal } from '../faults.ts';

/** What an MCAP file begins and ends with. */
export const MAGIC: Buffer = Buffer.from(MCAP_MAGIC);

const signatures = { sqlite: 'SQLite format 3\0', ros1: '#ROSBAG', zstd: '\x28\xb5\x2f\xfd' };

/** What kind of file it is, by how it begins. One that is cut within MCAP's magic is MCAP. */
export function containerOf(file: FileBytes): 'mcap' | keyof typeof signatures {
  const start = file.read(0, Math.min(file.size, 16));
  if (start.subarray(0, MAGIC.length).equals(MAGIC.subarray(0, start.length))) return 'mcap';
  for (const [container, text] of Object.entries(signatures)) {
    if (start.toString('latin1').startsWith(text)) return container as keyof typeof signatures;
  }
  throw refusal(tokens.BAG_UNREADABLE, `${file.path} is no MCAP file, .db3 or ROS 1 bag`);
}

/** Whether a file's writer got as far as closing it. */
export function isClosed(file: FileBytes): boolean {
  const at = file.size - MAGIC.length;
  return at >= MAGIC.length && file.read(at, MAGIC.length).equals(MAGIC);
}
