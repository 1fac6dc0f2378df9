import type { ReadStream } from 'node:fs';
import type { DecoderStream } from 'iconv-lite';
import { badOption, refusal, systemRefusal } from '../refusal.ts';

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
async function decoderFor(path: string, head: Buffer, given?: string): Promise<DecoderStream> {
  const [{ chardet }, { default: iconv }] = await Promise.all([
    import('jschardet'),
    import('iconv-lite'),
  ]);
  const choice = { includeEncodings: Object.keys(DECODERS), compatNames: false };
  const encoding = given ?? DECODERS[String(chardet.detect(head, choice).encoding)];
  if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding);
  if (given !== undefined) throw badOption(`encoding is "${given}"; use one such as utf-8`);
  const message =
    'this looks binary or compressed; unpack it, or save it as CSV. If it is text, give its encoding, such as utf-8 or utf-16le, with the option encoding';
  throw refusal('CSV_FILE_UNREADABLE', path, message);
}

/** The text of a file or pipe, a piece at a time. */
export async function* textOf(
  file: ReadStream,
  encoding: string | undefined,
): AsyncGenerator<string> {
  const path = String(file.path);
  let decoder: DecoderStream | undefined;
  try {
    for await (const chunk of file) {
      decoder ??= await decoderFor(path, chunk, encoding);
      yield decoder.write(chunk);
    }
  } catch (error) {
    throw 'syscall' in (error as Error) ? systemRefusal('CSV_FILE_UNREADABLE', path, error) : error;
  }
  yield decoder?.end() ?? '';
}
