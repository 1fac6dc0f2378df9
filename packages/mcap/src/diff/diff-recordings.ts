import { checkOptions } from '@hsdk/graph/add-on';
import { checkCompareOptions } from '../compare/options.ts';
import type { CompareOptions, ComparisonReport } from '../compare/report.ts';
import { outcomeOf, PortTally, uncomparedIn } from '../compare/tally.ts';
import { Recording } from '../reading/recording.ts';
import { Emissions } from './emissions.ts';
import { Matcher } from './matcher.ts';

/**
 * Compares the samples of two recordings, matched by port and capture time, without their pipelines.
 * Throws `RuntimeError` for a file that is no recording.
 */
export function diffRecordings(
  expected: string | URL,
  actual: string | URL,
  options: CompareOptions = {},
): ComparisonReport {
  checkOptions('diffRecordings()', options, ['tolerance', 'ports']);
  const files = [expected, actual].map((file) => new Emissions(new Recording(file)));
  const known = [...new Set(files.flatMap(({ ports }) => [...ports.keys()]))];
  checkCompareOptions(options, known);
  const unchecked = files.flatMap(({ recording }) =>
    recording.damage ? [`${recording.path} is cut or damaged, and only its start was read.`] : [],
  );
  const matchers = new Map<string, Matcher>();
  for (const name of options.ports ?? known) {
    const [a, b] = files.map(({ ports }) => ports.get(name));
    if (!a?.isHeld || !b?.isHeld) {
      const { path } = files[a?.isHeld ? 1 : 0].recording;
      unchecked.push(`${name} is not in ${path}. Record it, or name the other ports with --port.`);
    } else if (a.identity !== b.identity) {
      unchecked.push(`${name} carried ${a.identity}, and carries ${b.identity}.`);
    } else {
      matchers.set(name, new Matcher(new PortTally(name, options.tolerance), a, b));
    }
  }
  match(files, matchers);
  const ports = Array.from(matchers.values(), ({ tally }) => tally.result());
  const compared = ports.reduce((sum, port) => sum + port.compared, 0);
  unchecked.push(...uncomparedIn(ports));
  if (compared === 0)
    unchecked.push(
      'No sample was compared: the files have none with the same port and capture time.',
    );
  return { outcome: outcomeOf(ports, unchecked), compared, ports, unchecked };
}

/** Reads on in the file that is behind, so that few samples wait however long the files are. */
function match(files: readonly Emissions[], matchers: ReadonlyMap<string, Matcher>): void {
  const readers = files.map((file, side) =>
    file.read((port, emission) => matchers.get(port)?.add(side, emission)),
  );
  const isDone = [false, false];
  try {
    while (!isDone[0] || !isDone[1]) {
      const [first, second] = [0, 1].map((side) =>
        [...matchers.values()].reduce((sum, matcher) => sum + matcher.settle(side), 0),
      );
      const side = isDone[0] || (!isDone[1] && first > second) ? 1 : 0;
      isDone[side] = readers[side].next().done === true;
    }
  } finally {
    for (const reader of readers) reader.return();
  }
}
