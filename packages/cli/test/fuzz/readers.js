// What the command does with each kind of text that a user gives it, short of running a pipeline.

import assert from 'node:assert';
import { writeFileSync } from 'node:fs';
import { compile } from '@hsdk/compile';
import { Graph, Operator, Param } from '@hsdk/graph';
import { possibleValues } from '@hsdk/graph/add-on';
import { captureValue } from '@hsdk/graph/backend';
import { typeOfIdentity } from '@hsdk/graph/codec';
import { CommanderError } from 'commander';
import { commands } from '../../dist/commands/table.js';
import { parseDuration } from '../../dist/commands/values.js';
import { CommandError } from '../../dist/failure/command-error.js';
import { readConfigs, setParameter } from '../../dist/pipeline/parameters.js';
import { fromCommandLine } from '../../dist/topics/client.js';
import { toJson } from '../../dist/topics/json.js';
import { parseValue } from '../../dist/topics/pub.js';

const anything = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };

class Camera extends Operator {
  gain = new Param(anything, { default: 1 });
  label = new Param(anything, { default: '', sensitive: true });
  compute() {}
}

function newGraph() {
  const graph = new Graph('fuzz');
  graph.op(Camera, 'camera');
  return graph;
}

/** The command's own refusals have an exit code in place of a token, and the harness wants one. */
const refusing = (read) => async (input) => {
  try {
    await read(input);
  } catch (error) {
    if (error instanceof CommandError || error instanceof CommanderError)
      error.token = 'RUNTIME_OPTION_INVALID';
    throw error;
  }
};

/** Keeps a command from printing, exiting and acting. */
function disarm(command, action) {
  command.exitOverride().configureOutput({ writeOut() {}, writeErr() {} });
  for (const child of command.commands) disarm(child, action);
  return command.commands.length > 0 ? command : command.action(action);
}

export const commandLine = refusing(async (line) => {
  const [name, ...words] = line.split('\n');
  let flags = {};
  const command = (await commands[Object.hasOwn(commands, name) ? name : 'run'].load()).default();
  disarm(command, function () {
    flags = this.opts();
  }).parse(words, { from: 'user' });
  for (const number of [flags.duration, flags.count, flags.rate])
    assert(number === undefined || (number > 0 && number < 1 / 0));
  assert(flags.inspectPort === undefined || flags.inspectPort === (flags.inspectPort & 0xffff));
  for (const [, text] of flags.arg ?? []) captureValue(possibleValues(text)[0], '--arg');
  const graph = newGraph();
  for (const assignment of flags.set ?? []) await setParameter(graph, assignment);
  compile(graph).json();
});

export const duration = refusing((text) => {
  const ns = parseDuration(text);
  assert(Number.isInteger(ns) && ns > 0);
  if (ns < 1e21) assert.equal(parseDuration(`${ns}ns`), ns);
});

export const config = refusing(async ({ file, bytes }) => {
  writeFileSync(file, bytes);
  const graph = newGraph();
  for (const document of await readConfigs([file])) graph.setParamsByPath(document);
  compile(graph).json();
});

export const value = refusing(([identity, text]) => {
  const type = fromCommandLine(() => typeOfIdentity(identity));
  const parsed = fromCommandLine(() => parseValue(type, text));
  assert(type.accepts(parsed));
  if (type.kind !== 'message') toJson(parsed);
});
