import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import { expect, test } from 'vitest';
import { trial } from '../dist/trial/trial.js';
import regressions from './regressions.json' with { type: 'json' };

setAutomaticDiagnosticLoggingEnabled(false);

// Shrunk cases that need one order of events, which only the simulation can give every time.
test.each(Object.entries(regressions))('%s', async (_, it) => {
  expect((await trial(it)).state).not.toBe('running');
});
