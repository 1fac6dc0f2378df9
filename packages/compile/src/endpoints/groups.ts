import type { Draft } from '../draft/draft.ts';

/** Checks that each import with a `group` can hold a sample until all that it causes is done. */
export function checkGroups({ endpoints, operators, problems }: Draft): void {
  for (const { group, uri, policy, operator } of endpoints) {
    if (group === undefined) continue;
    const member = operators[operator];
    const subject = `The import of ${uri} in the group '${group}'`;
    if (policy !== 'blocking')
      problems.report('ENDPOINT_GROUP_NOT_BLOCKING', member, `${subject} has no blocking flow.`);
    const driven = new Set([member]);
    for (const { outputs } of driven) {
      for (const { to, view } of outputs.flatMap(({ flows }) => flows))
        if (view.queuePolicy === 'blocking' && to.role !== 'side') driven.add(to.operator);
    }
    const remote = [...driven].find(({ partition }) => partition !== member.partition);
    if (remote === undefined) continue;
    const message = `${subject} drives '${remote.path}', which is on another thread.`;
    problems.report('ENDPOINT_GROUP_SPANS_THREADS', member, message);
  }
}
