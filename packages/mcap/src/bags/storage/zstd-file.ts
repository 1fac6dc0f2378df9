import { closeSync, openSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ZSTDDecoder } from 'zstddec/stream';
import type { FileBytes } from '../../format/file-bytes.ts';
import { tokens } from '../../tokens.ts';
import { type BagFault, refusal } from '../faults.ts';
import { type BagFile, withFile } from './bag-file.ts';

const PIECE_BYTES = 2 ** 20;
/** The decoder reports no corruption: it gives nothing, for ever. A frame with no data does so once. */
const MAX_EMPTY_PIECES = 256;

const descriptors = new FinalizationRegistry<number>(closeSync);

/**
 * Decompresses a whole file, as far as it is valid, since a zstd stream cannot be read from the middle.
 * The copy has no name, so it goes with its bag or with the process, however that ends.
 */
export async function decompressFile(packed: BagFile, faults: BagFault[]): Promise<BagFile> {
  const { path } = packed;
  const decoder = new ZSTDDecoder();
  await decoder.init();
  const name = join(tmpdir(), `hsdk-bag-${crypto.randomUUID()}`);
  const descriptor = inTemporaryFolder(path, () => openSync(name, 'wx+', 0o600));
  unlinkSync(name);
  try {
    withFile(packed, (file) => {
      for (const piece of decompressed(decoder, file, faults))
        inTemporaryFolder(path, () => writeFileSync(descriptor, piece));
    });
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
  const copy = { path, source: `/dev/fd/${descriptor}` };
  descriptors.register(copy, descriptor);
  return copy;
}

function* decompressed(
  decoder: ZSTDDecoder,
  file: FileBytes,
  faults: BagFault[],
): Generator<Uint8Array> {
  let position = 0;
  function* pieces(): Generator<Uint8Array> {
    for (; position < file.size; position += PIECE_BYTES)
      yield file.read(position, Math.min(PIECE_BYTES, file.size - position));
  }
  let emptyPieces = 0;
  try {
    for (const piece of decoder.decodeStreaming(pieces())) {
      emptyPieces = piece.length > 0 ? 0 : emptyPieces + 1;
      if (piece.length > 0) yield piece;
      if (emptyPieces < MAX_EMPTY_PIECES) continue;
      faults.push({ token: tokens.BAG_CORRUPT, message: `${file.path} has corrupt zstd data` });
      return;
    }
  } catch (error) {
    if (position < file.size) throw error;
    faults.push({
      token: tokens.BAG_INCOMPLETE,
      message: `${file.path} has zstd data that is cut short`,
    });
  }
}

function inTemporaryFolder<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const problem = `${path} cannot be decompressed into ${tmpdir()}: ${(error as Error).message}`;
    throw refusal(tokens.BAG_UNREADABLE, `${problem}; set TMPDIR to a folder with room for it`);
  }
}
