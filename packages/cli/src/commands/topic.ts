import { Argument, Command } from 'commander';
import { parseCount, parseRate } from './values.ts';

const topicUri = 'ipc://name, or nats://host:port/subject';

function reader(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .argument('<uri>', `${topicUri}, or a ROS topic such as /scan`)
    .option('-n, --count <n>', 'end after this many samples', parseCount)
    .option('--blocking', 'count as a subscriber and take every sample, holding the producer back')
    .option(
      '--definition <file>',
      "the .msg file of a ROS topic's type, if that is not a common one",
    )
    .option('--json', 'print one JSON object a line');
}

/** `hsdk topic`. */
export default function topic(): Command {
  const list = new Command('list')
    .description('List the ipc and ROS 2 topics that are in use')
    .addArgument(new Argument('[kind]', 'list only these').choices(['ipc', 'ros2']))
    .option('--json', 'print them as JSON')
    .action(async (kind, flags) => (await import('../topics/list.ts')).list(kind, flags));
  const echo = reader('echo', "Print a topic's samples").action(async (uri, flags) =>
    (await import('../topics/echo.ts')).echo(uri, flags),
  );
  const hz = reader('hz', "Print a topic's rate, size and age, every second").action(
    async (uri, flags) => (await import('../topics/hz.ts')).hz(uri, flags),
  );
  const pub = new Command('pub')
    .description('Send values to a topic')
    .argument('<uri>', topicUri)
    .argument('[value]', 'as JSON; without it, each line of standard input is one')
    .requiredOption(
      '-t, --type <type>',
      "such as f64, string, 'message Status' or 'struct Pose{x:f64,y:f64}'",
    )
    .option('-n, --count <n>', 'send the value this many times', parseCount)
    .option(
      '-r, --rate <hz>',
      'send this many a second; a value is repeated until Ctrl-C',
      parseRate,
    )
    .option('--drop-oldest', 'wait for no subscriber')
    .option('--no-end', 'leave the stream open, so that its subscribers go on')
    .action(async (uri, value, flags) => (await import('../topics/pub.ts')).pub(uri, value, flags));
  return new Command().addCommand(list).addCommand(echo).addCommand(hz).addCommand(pub);
}
