// The process of one contender, so that no other's code has shaped V8's feedback or the heap.
import { loadRow, type Skipped, type Trial } from './row.ts';

async function runTrials([url, name, size, repeats]: string[]): Promise<Trial[] | Skipped> {
  const contender = (await loadRow(url)).contenders[name];
  const warmUp = await contender(Math.ceil(Number(size) / 4));
  if ('skipped' in warmUp) return warmUp;
  const trials: Trial[] = [];
  while (trials.length < Number(repeats)) trials.push((await contender(Number(size))) as Trial);
  return trials;
}

process.send?.(await runTrials(process.argv.slice(2)), () => process.disconnect());
