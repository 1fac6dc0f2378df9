import type { TokenEntry } from './entry.ts';

/** Tokens of the calls that build a graph. Append only. */
export const composeTokens = {
  GRAPH_HANDLE_INVALID: {
    id: 1000,
    severity: 'error',
    meaning: 'A handle belongs to another graph, or its graph is gone.',
    remedy: 'Use a handle that this graph returned, before `graph.dispose()`.',
  },
  GRAPH_FLOW_SOURCE_INVALID: {
    id: 1001,
    severity: 'error',
    meaning: 'The first argument of `addFlow` is not an output of this graph.',
    remedy: "Call `addFlow(producer.output, consumer.input)`, and check the port's spelling.",
  },
  GRAPH_FLOW_TARGET_INVALID: {
    id: 1002,
    severity: 'error',
    meaning: 'The second argument of `addFlow` is not an input of this graph.',
    remedy: "Call `addFlow(producer.output, consumer.input)`, and check the port's spelling.",
  },
  GRAPH_OPERATOR_NAME_DUPLICATE: {
    id: 1003,
    severity: 'error',
    meaning: 'Two operators of one graph have the same name.',
    remedy: 'Give each operator its own name.',
  },
  GRAPH_OPERATOR_NAME_INVALID: {
    id: 1004,
    severity: 'error',
    meaning: "An operator's name cannot be part of a path.",
    remedy: 'Use 1 to 256 printable characters, without `.` or `/`.',
  },
  GRAPH_OPERATOR_ARGUMENT_BORROWED: {
    id: 1005,
    severity: 'error',
    meaning: 'A port, handle, loan or pooled tensor was given as a constructor argument.',
    remedy: "Pass plain data, such as a tensor's `clone()`, and connect operators with `addFlow`.",
  },
  GRAPH_PORT_TYPE_MISMATCH: {
    id: 1006,
    severity: 'error',
    meaning: 'A flow joins ports of different payload types.',
    remedy: 'Declare both ports with the same type, or put an operator that converts between them.',
  },
  GRAPH_INPUT_FANIN_UNSUPPORTED: {
    id: 1007,
    severity: 'error',
    meaning: 'An input would be fed by more than one output.',
    remedy: 'Give the operator one input for each producer, or merge the streams first.',
  },
  GRAPH_FLOW_DUPLICATE: {
    id: 1008,
    severity: 'error',
    meaning: 'The same output and input are already connected.',
    remedy: 'Remove the second `addFlow`.',
  },
  GRAPH_DIRECT_CYCLE: {
    id: 1009,
    severity: 'error',
    meaning: 'A flow would close a cycle.',
    remedy:
      'Add the flow that goes back with `{ feedback: true }`, into an input that has a selector.',
  },
  GRAPH_PORT_BOUND_INVALID: {
    id: 1010,
    severity: 'error',
    meaning: 'A bound of a port or flow, such as `queueDepth`, is out of range.',
    remedy: 'Give a whole number within the stated range.',
  },
  GRAPH_CLOCK_NAME_DUPLICATE: {
    id: 1011,
    severity: 'error',
    meaning: 'Two clocks of one graph have the same name.',
    remedy: 'Give each clock its own name; the `defaultClock` option takes the name `default`.',
  },
  GRAPH_CLOCK_KEY_INVALID: {
    id: 1012,
    severity: 'error',
    meaning: 'A clock key does not name a clock of this graph.',
    remedy: "Use the key that this graph's `addClock` or `importClock` returned.",
  },
  GRAPH_TENSOR_LAYOUT_EDGE_CONFLICT: {
    id: 1013,
    severity: 'error',
    meaning: "A producer's tensor spec does not satisfy its consumer's.",
    remedy:
      'Make the dtype, shape and memory agree, or put an operator that converts between them.',
  },
  GRAPH_PAYLOAD_TYPE_INVALID: {
    id: 1014,
    severity: 'error',
    meaning: 'A payload type cannot be made as it was described.',
    remedy:
      'Build arrays and structs from fixed-layout types only, and give every port a type from `t`.',
  },
  GRAPH_PORT_NAME_INVALID: {
    id: 1015,
    severity: 'error',
    meaning: 'A port has no usable name, or shares one with another member.',
    remedy: 'Declare the port as a field, or give `spec.input` or `spec.output` a name of its own.',
  },
  GRAPH_OPERATOR_CLASS_INVALID: {
    id: 1016,
    severity: 'error',
    meaning: 'A class cannot serve as an operator or an embedded graph.',
    remedy:
      'Pass `op` a class that extends `Operator` and has `compute`, and `embed` one that extends `Graph`.',
  },
  GRAPH_PARAMETER_UNKNOWN: {
    id: 1017,
    severity: 'error',
    meaning: 'A value was given for an operator or parameter that does not exist.',
    remedy: 'Correct the name; the message suggests the nearest one.',
  },
  GRAPH_PARAMETER_INVALID: {
    id: 1018,
    severity: 'error',
    meaning: "A parameter's schema refuses a value.",
    remedy: 'Give a value that the schema accepts.',
  },
  GRAPH_EXPORT_INVALID: {
    id: 1019,
    severity: 'error',
    meaning: "A reusable graph's own port is not exported, or is exported wrongly.",
    remedy: 'In `compose`, call `exportInput` or `exportOutput` for each port field of the graph.',
  },
  GRAPH_LIMIT_EXCEEDED: {
    id: 1020,
    severity: 'error',
    meaning: 'A graph has too many operators, or is nested too deeply.',
    remedy: 'Split the graph, and check that no graph embeds itself.',
  },
  TENSOR_SPEC_INVALID: {
    id: 1021,
    severity: 'error',
    meaning: 'A tensor spec names an unknown dtype or memory kind, or has a bad axis.',
    remedy: 'Use a listed dtype, and a positive integer or `{ max: n }` for each axis.',
  },
  GRAPH_OPTION_INVALID: {
    id: 1022,
    severity: 'error',
    meaning: 'An option of a clock or of `compile()` has a value that it cannot take.',
    remedy: 'Give it a value of the kind that the message asks for.',
  },
  GRAPH_OPERATOR_ARGUMENT_UNUSED: {
    id: 1023,
    severity: 'error',
    meaning:
      'Parameter values were given to `op` for a class that has no constructor to take them.',
    remedy: 'Set them with `graph.setParams(handle, values)`.',
  },
  GRAPH_DECLARATION_AWAITS: {
    id: 1024,
    severity: 'error',
    meaning: 'A `setup` or `compose` awaits, so what it does afterwards would come too late.',
    remedy: 'Await in `start`, or before the graph is built, and pass the result as an argument.',
  },
  GRAPH_OPTION_UNKNOWN: {
    id: 1100,
    severity: 'error',
    meaning: 'An options object has a key that the call does not know.',
    remedy: 'Write the option as the message suggests.',
  },
  GRAPH_PARAMETER_DOCUMENT_INVALID: {
    id: 1101,
    severity: 'error',
    meaning: 'A parameter document is not well-formed JSON or YAML, or sets something twice.',
    remedy: 'Correct the line that the message names.',
  },
  GRAPH_PORT_SHARED: {
    id: 1102,
    severity: 'error',
    meaning: "A port, inbox or parameter was made outside its operator's constructor and `setup`.",
    remedy:
      'Make it in a field, so that each instance has its own; share the payload type or schema.',
  },
  GRAPH_REPLICAS_INVALID: {
    id: 1280,
    severity: 'error',
    meaning: 'The count of `replicas` or `streams` is not a whole number within the limits.',
    remedy: 'Give `replicas`, and `streams` if it is wanted, as a number from 1 to 256.',
  },
  GRAPH_REPLICAS_UNSUPPORTED: {
    id: 1281,
    severity: 'error',
    meaning: 'An operator cannot be replicated, because of its ports or what it works on.',
    remedy: 'Replicate an operator with one input, whose samples can cross threads.',
  },
  ENDPOINT_GROUP_INVALID: {
    id: 1570,
    severity: 'error',
    meaning: "A `group` is not a name, or its topic's transport cannot share samples out.",
    remedy: 'Give the group a name of at most 256 characters, on a `nats://` topic.',
  },
  GRAPH_PARTITION_INVALID: {
    id: 1600,
    severity: 'error',
    meaning: 'A partition has no operators, or a name that is invalid or taken.',
    remedy: 'Give each partition a name of its own, other than `main`, and at least one operator.',
  },
  GRAPH_PARTITION_OVERLAP: {
    id: 1601,
    severity: 'error',
    meaning: 'An operator was placed in two partitions.',
    remedy: 'List each operator in one call of `partition()`.',
  },
  GRAPH_MODULE_INVALID: {
    id: 1602,
    severity: 'error',
    meaning: '`loadGraph` was given something other than a module that makes a graph.',
    remedy: 'Give it the URL of a module of its own, whose default export is `(args) => Graph`.',
  },
  GRAPH_PACKAGE_DUPLICATED: {
    id: 1750,
    severity: 'warning',
    meaning: 'The program has loaded two copies of `@hsdk/graph`, whose classes cannot be mixed.',
    remedy: 'Run `npm dedupe`, and give the hsdk packages versions that can share one copy.',
  },
  GRAPH_PACKAGE_MIXED: {
    id: 1751,
    severity: 'error',
    meaning: 'An operator has a port, inbox or parameter from another copy of `@hsdk/graph`.',
    remedy:
      'Install one copy. A library of operators should list `@hsdk/graph` in `peerDependencies`.',
  },
  ENDPOINT_URI_INVALID: {
    id: 1900,
    severity: 'error',
    meaning: "A topic's URI is malformed, or holds credentials.",
    remedy:
      'Write `ipc://name` or `nats://host:port/subject`, and give credentials to the transport.',
  },
  ENDPOINT_PAYLOAD_UNSUPPORTED: {
    id: 1901,
    severity: 'error',
    meaning: "A topic's payload cannot leave its process, or has no bound on its size.",
    remedy:
      'Use a scalar, array, struct, string or message, or a host tensor with a dtype and a shape.',
  },
} as const satisfies Record<string, TokenEntry>;
