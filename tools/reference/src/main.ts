import { writeFileSync } from 'node:fs';
import { pageFile, snapshotFile } from './files.ts';
import { renderPage } from './page.ts';
import { tokens } from './registry.ts';
import { breaches, readSnapshot } from './snapshot.ts';

// Writing the snapshot regardless would let any change to an entry pass the tests.
const problems = breaches(readSnapshot(), tokens);
if (problems.length > 0) {
  console.error(problems.join('\n'));
  process.exitCode = 1;
} else {
  writeFileSync(snapshotFile, `${JSON.stringify(tokens, null, 2)}\n`);
  writeFileSync(pageFile, renderPage(tokens));
}
