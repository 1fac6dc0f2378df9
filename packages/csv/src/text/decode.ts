import type { ReadStream } from 'node:fs';
import type { DecoderStream } from 'iconv-lite';
import { check, systemRefusal } from '../refusal.ts';

/** Less than one read, so that jschardet knows that its sample may end inside a letter. */
const SAMPLE_BYTES = 2 ** 16 - 2;

/** The encodings that are told apart, by jschardet's names, each with iconv-lite's decoder for it. */
const DECODERS: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
};

/** The libraries are loaded only now, so that a program that reads no file starts sooner. */
async function decoderFor(head: Buffer, given?: string): Promise<DecoderStream> {
  const [{ chardet }, { default: iconv }] = await Promise.all([
    import('jschardet'),
    import('iconv-lite'),
  ]);
  const choice = {
    includeEncodings: Object.keys(DECODERS),
    compatNames: false,
    maxBytes: SAMPLE_BYTES,
  };
  // It names none for a log that has noise in it, or that begins like a bitmap, as `BME280` does.
  const encoding = given ?? DECODERS[chardet.detect(head, choice).encoding ?? 'utf-8'];
  if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding);
  throw check.error(`encoding is "${given}"; use one such as utf-8 or windows-1252`);
}

/** Some of a file's text. */
export interface Piece {
  readonly text: string;
  /** Whether it has a NUL, or a U+FFFD that the file does not spell out. */
  readonly hasUnreadableBytes: boolean;
}

/** The text of a file or pipe, a piece at a time. */
export async function* textOf(
  file: ReadStream,
  encoding: string | undefined,
): AsyncGenerator<Piece> {
  const path = String(file.path);
  let decoder: DecoderStream | undefined;
  let previous = Buffer.alloc(0);
  try {
    for await (const chunk of file) {
      decoder ??= await decoderFor(chunk, encoding);
      const text = decoder.write(chunk);
      const isReplaced =
        text.includes('\uFFFD') &&
        !Buffer.concat([previous.subarray(-2), chunk]).includes('\uFFFD');
      previous = chunk;
      yield { text, hasUnreadableBytes: isReplaced || text.includes('\0') };
    }
  } catch (error) {
    throw 'syscall' in (error as Error) ? systemRefusal('CSV_FILE_UNREADABLE', path, error) : error;
  }
  const text = decoder?.end() ?? '';
  yield { text, hasUnreadableBytes: text.includes('\uFFFD') };
}
