// Any user of the machine can list a process's arguments. So a URL that may hold credentials goes
// to ffmpeg's stdin, in a script that names it.

import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { check } from '../options.ts';
import { tokens } from '../tokens.ts';
import type { HiddenUrl } from './input.ts';
import { FfmpegProcess } from './process.ts';

/** What opens a source: the arguments, and the text for stdin. */
export interface Script {
  readonly args: readonly string[];
  readonly text: string;
}

type Option = readonly [name: string, value: string];

/** What a network source may lead to. `file` is not among them, as it is not for a plain `-i`. */
const PROTOCOLS = 'pipe,http,https,httpproxy,tls,tcp,udp,rtp,srtp,crypto,data,ffrtmphttp';

/** The script is probed after the source, and these must shorten both waits. */
const PROBING = ['probesize', 'analyzeduration', 'fpsprobesize'];

/** ffmpeg's short names for a demuxer's options. */
const ALIASES = new Map([
  ['-s', 'video_size'],
  ['-pix_fmt', 'pixel_format'],
]);

/** ffmpeg's quoting, of which each of its parsers takes off one layer. */
export function quote(value: string): string {
  return value.replace(/[\s\\'=:,;[\]]/g, '\\$&');
}

let sourceOptionNames: ReadonlySet<string> | undefined;

/** Asks ffmpeg which options belong to demuxers and protocols, and not to itself or a decoder. */
async function listSourceOptions(): Promise<ReadonlySet<string>> {
  const child = await FfmpegProcess.start('ffmpeg', ['-h', 'full'], ['ignore', 'pipe', 'pipe']);
  const help = await text(child.process.stdout as Readable);
  const [before, formats] = help.split(/^(?:AVFormatContext|SWScaler) AVOptions:/m);
  if (!(await child.ended) || formats === undefined) {
    throw child.failure(tokens.VIDEO_DECODE_FAILED, 'could not list the options of ffmpeg');
  }
  const namesIn = (part: string, line: RegExp): string[] =>
    Array.from(part.matchAll(line), ([, name]) => name);
  const others = new Set(namesIn(before.split(/^AVCodecContext/m)[0], /^-(\w+)/gm));
  const names = namesIn(formats, /^ {2}-([\w-]+) +<\w+> +.D/gm);
  return new Set(names.filter((name) => !others.has(name)));
}

/** Splits arguments into the options that open the source, and those that stay arguments. */
async function sortOptions(args: readonly string[]): Promise<[Option[], string[]]> {
  if (args.length > 0) sourceOptionNames ??= await listSourceOptions();
  const options: Option[] = [];
  const rest: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const name = ALIASES.get(args[at]) ?? /^-(.+)/.exec(args[at])?.[1] ?? '';
    if (name === 'f' || sourceOptionNames?.has(name)) options.push([name, args[++at] ?? '']);
    else rest.push(args[at]);
  }
  return [options, rest];
}

function concatScript(source: string, options: readonly Option[]): Script {
  const own = /^[\w+:]+(?=:\/\/)/.exec(source)?.[0].split(/[+:]/) ?? [];
  const probing = options.filter(([name]) => PROBING.includes(name));
  const lines = options.map(([name, value]) => `option ${name} ${quote(value)}`);
  return {
    args: [
      ...probing.flatMap(([name, value]) => [`-${name}`, value]),
      ...['-protocol_whitelist', [PROTOCOLS, ...own].join()],
      ...'-f concat -safe 0 -auto_convert 0 -i pipe:0'.split(' '),
    ],
    text: ['ffconcat version 1.0', `file ${quote(source)}`, ...lines, ''].join('\n'),
  };
}

function filterScript(graph: string): Script {
  return { args: '-f lavfi -graph_file pipe:0 -i script'.split(' '), text: graph };
}

function movieFilter(
  source: string,
  format: string | undefined,
  all: readonly Option[],
  hasAudio: boolean,
): string {
  const options = all.map(([name, value]) => `${name}=${quote(value)}`).join(':');
  // Frame threads would hold back a frame each.
  const settings = {
    filename: source,
    format_name: format,
    format_opts: options,
    dec_threads: '1',
    streams: hasAudio ? 'dv+da' : undefined,
  };
  const given = Object.entries(settings).flatMap(([name, value]) =>
    value ? `${name}=${quote(value)}` : [],
  );
  return `movie=${quote(given.join(':'))}${hasAudio ? '[out0][out1]' : ''}`;
}

/** Opens `source` as `[...defaults, ...args, '-i', source]` would. */
export async function scriptFor({ source, defaults, args, hasAudio }: HiddenUrl): Promise<Script> {
  const [given, rest] = await sortOptions(args);
  const { f: format, ...named } = { ...defaults, ...Object.fromEntries(given) };
  // ffmpeg puts back the line break that ends `headers`.
  const options = Object.entries(named).map(
    ([name, it]): Option => [name, it.replace(/\r\n$/, '')],
  );
  // An ffconcat script hands on packets, and so leaves decoding as it is. But it has no way to name
  // a format, or to write a value that is not one line.
  const fitsConcat = format === undefined && options.every(([, value]) => /^.+$/.test(value));
  const decoder = rest.find((it) => /^-(c|v?codec)(:v.*)?$/.test(it));
  if (decoder && !fitsConcat) {
    const expected =
      'free of a decoder, unless you leave out inputFormat and values of several lines';
    check.refuse('inputOptions', decoder, expected);
  }
  // The movie filter needs the picture's size before it starts, so it must wait for a key frame.
  const isChosen = given.some(([name]) => name === 'analyzeduration');
  const waitingOptions = options.filter(([name]) => isChosen || name !== 'analyzeduration');
  const script = fitsConcat
    ? concatScript(source, options)
    : filterScript(
        format === 'lavfi' ? source : movieFilter(source, format, waitingOptions, hasAudio),
      );
  return { args: [...rest, ...script.args], text: script.text };
}
