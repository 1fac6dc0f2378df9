import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, win32 } from 'node:path';
import { tokens } from '../../tokens.ts';
import { refusal } from '../faults.ts';

/** What is read of a metadata.yaml. */
interface Metadata {
  readonly relative_file_paths: readonly unknown[];
  readonly compression_mode?: unknown;
  readonly topics_with_message_count?: unknown;
}

/** Where a bag's messages are. */
export interface Location {
  /** In the order of their recording. */
  readonly files: readonly string[];
  /** Whether each message is compressed by itself. */
  readonly compressedMessages: boolean;
  /** By topic, the QoS that metadata.yaml gives. Some writers put it nowhere else. */
  readonly qos?: ReadonlyMap<string, string>;
}

const METADATA = 'metadata.yaml';
const EXTENSION = /\.(mcap|db3|bag|bag\.active)(\.zstd?)?$/i;
const MAX_METADATA_BYTES = 2 ** 22;
/** Enough for 15,000 files. The parser takes a kilobyte for each. */
const MAX_METADATA_PARTS = 300_000;

/** Finds the files of a bag, given one file, its folder or its metadata.yaml. */
export async function locate(path: string): Promise<Location> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found === undefined)
    throw refusal(tokens.BAG_UNREADABLE, `there is no file or folder ${path}`);
  if (found.isDirectory()) return locateIn(path);
  if (basename(path) === METADATA) return locateIn(dirname(path));
  return { files: [path], compressedMessages: false };
}

async function locateIn(folder: string): Promise<Location> {
  const path = join(folder, METADATA);
  // A recorder that is killed writes none.
  if (!existsSync(path)) return { files: filesIn(folder), compressedMessages: false };
  const metadata = await readMetadata(path);
  const files = metadata.relative_file_paths.map((entry) => {
    // Old releases put the folder's name in front, with either kind of slash.
    const listed = join(folder, win32.basename(String(entry)));
    const file = [listed.replace(/\.zstd$/, ''), listed].find((it) => existsSync(it));
    if (file !== undefined) return file;
    throw refusal(
      tokens.BAG_UNREADABLE,
      `${path} lists ${basename(listed)}, which is not beside it`,
    );
  });
  return {
    files: [...new Set(files)],
    compressedMessages: /^message$/i.test(String(metadata.compression_mode)),
    qos: await qosByTopic(metadata),
  };
}

async function qosByTopic(metadata: Metadata): Promise<Map<string, string>> {
  const yaml = await import('yaml');
  const qos = new Map<string, string>();
  const topics = metadata.topics_with_message_count;
  for (const topic of Array.isArray(topics) ? topics : []) {
    const { name, offered_qos_profiles: offered } = topic?.topic_metadata ?? {};
    // It is a text up to version 8, and a list after that.
    if (typeof offered === 'string') qos.set(name, offered);
    else if (offered?.length > 0) qos.set(name, yaml.stringify(offered));
  }
  return qos;
}

async function readMetadata(path: string): Promise<Metadata> {
  const yaml = await import('yaml');
  try {
    if (!statSync(path).isFile()) throw new Error('it is no regular file');
    if (statSync(path).size > MAX_METADATA_BYTES) throw new Error('it is over 4 MiB');
    const bytes = readFileSync(path);
    const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
    if (text.split(/[-,:?[{\n]/).length > MAX_METADATA_PARTS) throw new Error('it lists too much');
    // The check for repeated keys takes time in the square of their number.
    const options = { logLevel: 'error', uniqueKeys: false, intAsBigInt: true } as const;
    const metadata = yaml.parse(text, options)?.rosbag2_bagfile_information;
    const files = metadata?.relative_file_paths;
    if (Array.isArray(files) && files.length > 0) return metadata;
    throw new Error('it lists no relative_file_paths');
  } catch (error) {
    const [said] = (error as Error).message.split(/:?\n/);
    const why = said.startsWith('Maximum call stack') ? 'it is nested too deep' : said;
    const remedy = 'without it, every bag file in the folder is read';
    throw refusal(tokens.BAG_UNREADABLE, `${path} cannot be read: ${why}; ${remedy}`);
  }
}

function filesIn(folder: string): string[] {
  // macOS leaves a "._" twin of each file on foreign disks.
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  const found = names.filter((name) => EXTENSION.test(name));
  // Of a file and its compressed twin, the one that needs no decompressing.
  const bags = found.filter((name) => !/\.zstd?$/i.test(name) || !found.includes(parse(name).name));
  const mcap = bags.filter((name) => /\.mcap$/i.test(name));
  const seriesOf = (name: string): string =>
    name.replace(/\.zstd?$/i, '').replace(/(_\d+)?\.(\w+)(\.active)?$/, '.$2');
  // A killed recorder leaves its last file uncompressed. Other bags beside MCAP files are left alone.
  const chosen = mcap.length > 0 ? bags.filter((name) => /\.mcap$/i.test(seriesOf(name))) : bags;
  if (chosen.length === 0) {
    throw refusal(
      tokens.BAG_UNREADABLE,
      `${folder} holds no ${METADATA} and no .mcap, .db3 or .bag file`,
    );
  }
  if (new Set(chosen.map(seriesOf)).size > 1) {
    const message = `${folder} has no ${METADATA}, and its files are not of one bag; name one of`;
    throw refusal(tokens.BAG_UNREADABLE, message, ...chosen);
  }
  return chosen
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((it) => join(folder, it));
}
