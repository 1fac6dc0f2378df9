import { collectMembers } from '../created-members.ts';
import { check } from '../ports/checks.ts';
import { Inbox } from '../ports/inbox.ts';
import { Input } from '../ports/input.ts';
import { Output } from '../ports/output.ts';
import {
  checkArgsTaken,
  checkSynchronous,
  lateDeclarationError,
  refuseClass,
} from './class-checks.ts';
import { Members, type Named } from './members.ts';
import {
  Operator,
  type OperatorClass,
  type OperatorSpec,
  type Stage,
  type StageHook,
  startupStages,
} from './operator.ts';
import { Param, paramCell } from './param.ts';

/** All that is needed to build an operator again. */
export interface OperatorBlueprint {
  readonly Class: OperatorClass;
  readonly args: readonly unknown[];
  /** The parameter values that were set, as their schemas gave them. */
  readonly params: ReadonlyMap<string, unknown>;
  /** Rejects if a `compose()` of its graph had work left when it returned. */
  readonly composed?: Promise<unknown>;
  /** Changes what has been built, as a replay does to keep a sink from running. */
  readonly adapt?: (built: BuiltOperator) => BuiltOperator;
}

export interface Hook {
  readonly stage: Stage;
  readonly hook: StageHook;
}

/** An instance of an operator, with its structure read out. */
export interface BuiltOperator {
  /** The operator itself. */
  readonly instance: Operator;
  /** Its inputs, with their names. */
  readonly inputs: readonly Named<Input>[];
  /** Its outputs, with their names. */
  readonly outputs: readonly Named<Output>[];
  /** Its inboxes, with their names. */
  readonly inboxes: readonly Named<Inbox>[];
  /** Its parameters, with their names. */
  readonly params: readonly Named<Param>[];
  /** Every sensitive parameter that it made, also one that has no name, as in a `#private` field. */
  readonly secrets: readonly Param[];
  /** The lifecycle hooks that its `setup` added. */
  readonly hooks: readonly Hook[];
  /** The ports as its handle shows them. */
  readonly properties: ReadonlyMap<string, object>;
}

const stages: readonly Stage[] = [...startupStages, 'stop', 'release', 'dispose'];

/** Constructs an operator, gives it its parameter values and calls its `setup`. */
export function buildOperator(blueprint: OperatorBlueprint, path: string): BuiltOperator {
  const built = collectMembers((created) => build(blueprint, path, created));
  return blueprint.adapt?.(built) ?? built;
}

function build(
  blueprint: OperatorBlueprint,
  path: string,
  created: ReadonlySet<object>,
): BuiltOperator {
  const { Class, args } = blueprint;
  if (!(Class?.prototype instanceof Operator)) {
    refuseClass(path, 'a class that extends Operator, not an instance; add a graph with embed()');
  }
  const instance = new Class(...(args as never[]));
  if (typeof instance.compute !== 'function') refuseClass(path, 'a compute() method');
  if (Object.prototype.toString.call(instance.compute).includes('Generator')) {
    refuseClass(path, 'a compute() that is no generator; give a generator to fromIterable()');
  }

  const members = new Members(instance, path);
  members.checkOwn(created);
  const early = members.of(Param);
  bindParams(early, blueprint, path);
  const hooks = setUp(instance, members, path);
  const { composed } = blueprint;
  if (composed !== undefined) hooks.unshift(beforeStartup(composed));
  members.takeNewFields();
  members.checkOwn(created);
  members.checkNames();
  const params = members.of(Param);
  // One that setup() has made and read stands at its default, unless that would ignore a value.
  const late = params.slice(early.length).filter(({ name }) => blueprint.params.has(name));
  bindParams(late, blueprint, path);
  checkArgsTaken(instance, params, path);
  return {
    instance,
    inputs: members.of(Input),
    outputs: members.of(Output),
    inboxes: members.of(Inbox),
    params,
    secrets: [...created].filter((it): it is Param => it instanceof Param && it.sensitive),
    hooks,
    properties: members.properties,
  };
}

function bindParams(
  params: readonly Named<Param>[],
  blueprint: OperatorBlueprint,
  path: string,
): void {
  for (const { name, member } of params) {
    const cell = paramCell(member);
    if (blueprint.params.has(name)) cell.current = { value: blueprint.params.get(name) };
    if (cell.read) refuseClass(path, `to leave parameter '${name}' unread until it is constructed`);
  }
}

function beforeStartup(check: Promise<unknown>): Hook {
  return { stage: startupStages[0], hook: () => check.then(() => {}) };
}

/** Calls `setup`, with a spec that serves only until it returns, and gives the hooks. */
function setUp(instance: Operator, members: Members, path: string): Hook[] {
  const method = `setup() of ${path}`;
  const hooks: Hook[] = [];
  let returned = false;
  const checkInTime = (): void => {
    if (returned) throw lateDeclarationError(method);
  };
  const spec: OperatorSpec = {
    input(port, name) {
      checkInTime();
      if (!(port instanceof Input)) check.refuse("spec.input()'s port", port, 'an Input');
      members.declare(port, name);
    },
    output(port, name) {
      checkInTime();
      if (!(port instanceof Output)) check.refuse("spec.output()'s port", port, 'an Output');
      members.declare(port, name);
    },
    on(stage, hook) {
      checkInTime();
      check.choice("spec.on()'s stage", stage, stages);
      if (typeof hook !== 'function') check.refuse("spec.on()'s hook", hook, 'a function');
      hooks.push({ stage, hook });
    },
  };
  const done = checkSynchronous(instance.setup?.(spec), method);
  returned = true;
  return done === undefined ? hooks : [beforeStartup(done), ...hooks];
}
