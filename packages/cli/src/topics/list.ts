import { loadAddOn } from '../add-ons.ts';
import { CommandError } from '../failure/command-error.ts';
import { installAdvice } from '../installation/origin.ts';
import { printJson, printLog, printResult } from '../terminal/streams.ts';
import { formatTables } from '../terminal/table.ts';

/** A topic of any kind, under the name that `echo` takes. */
interface Listed {
  readonly topic: string;
  readonly type: string | null;
  readonly publishers: number;
  readonly subscribers: number | null;
}

const PURPOSE = 'hsdk topic list';

const listers = {
  async ipc(): Promise<Listed[]> {
    const { listIpcTopics } = await loadAddOn<typeof import('@hsdk/ipc')>('@hsdk/ipc', PURPOSE);
    const topics = await listIpcTopics();
    return topics.map(({ uri, type = null }) => ({
      topic: uri,
      type,
      publishers: 1,
      subscribers: null,
    }));
  },
  async ros2(): Promise<Listed[]> {
    const { listRosTopics } = await loadAddOn<typeof import('@hsdk/ros2')>('@hsdk/ros2', PURPOSE);
    return (await listRosTopics()).map(({ name, ...rest }) => ({ topic: name, ...rest }));
  },
};

type Kind = keyof typeof listers;

function isNotInstalled(error: unknown): boolean {
  return error instanceof CommandError || Object(error).token === 'ROS_LIBRARY_MISSING';
}

/** The topics of each kind that is installed. It says which are not, and fails if none is. */
async function listAll(): Promise<Listed[]> {
  const topics: Listed[] = [];
  const absent: Error[] = [];
  for (const lister of Object.values(listers)) {
    try {
      topics.push(...(await lister()));
    } catch (error) {
      if (!isNotInstalled(error)) throw error;
      absent.push(error as Error);
    }
  }
  if (absent.length === Object.keys(listers).length) {
    throw new CommandError(absent.map((it) => it.message).join('; '), {
      remedy: `${installAdvice('@hsdk/ipc')}, or ${installAdvice('@hsdk/ros2')}`,
    });
  }
  for (const { message } of absent) printLog(`Some topics may be left out: ${message}`);
  return topics;
}

/** Prints the topics that are in use. */
export async function list(kind: Kind | undefined, flags: { json?: boolean }): Promise<void> {
  const topics = await (kind ? listers[kind]() : listAll());
  if (flags.json) return printJson(topics);
  if (topics.length === 0) return printLog('No topics were found.');
  const headings = ['topic', 'type', 'publishers', 'subscribers'];
  const rows = topics.map((it) => [it.topic, it.type ?? '', it.publishers, it.subscribers ?? '']);
  for (const table of await formatTables([{ headings, rows }])) printResult(table);
}
