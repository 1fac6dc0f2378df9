import { CompileError } from '@hsdk/compile';
import { formatDiagnostics, tokens } from '@hsdk/diagnostics';
import { describe, expect, it } from 'vitest';
import { cases } from './faulty-graphs.ts';
import { tokensOf } from './rig.ts';

// Ids from 2100 belong to partitions and topics, which have tests of their own. 2022 is retired.
const own = tokens.filter(({ phase, id }) => phase === 'compile' && id < 2100 && id !== 2022);

describe.each(own)('$token', ({ token, severity }) => {
  it('is the only problem of each graph that provokes it', () => {
    for (const plan of cases[token]()) {
      expect(tokensOf(plan), formatDiagnostics(plan.diagnostics())).toEqual([token]);
      expect(plan.ok()).toBe(severity === 'warning');
      if (!plan.ok()) expect(() => plan.requireNoErrors()).toThrow(CompileError);
      const [{ source, detail }] = plan.diagnostics();
      expect(detail.message).toMatch(/\.$/);
      expect(detail.location.file).toMatch(/compile\/test\//);
      expect(detail.operatorPath).toBe(plan.graph().operators[source.operator]?.path);
      expect(JSON.parse(plan.json())).toMatchObject(plan.graph());
    }
  });
});
