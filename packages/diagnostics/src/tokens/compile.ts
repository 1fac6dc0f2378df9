import type { TokenEntry } from './entry.ts';

/** Tokens of the compiler, apart from those about contracts. Append only. */
export const compileTokens = {
  TEMPORAL_CLOCK_UNDECLARED: {
    id: 2000,
    severity: 'error',
    meaning: 'A graph with a flow or a timed trigger has no clock for it.',
    remedy: 'Declare one, as in `new Graph(name, { defaultClock: new RealtimeClock() })`.',
  },
  TEMPORAL_TRIGGER_MISSING: {
    id: 2001,
    severity: 'error',
    meaning: 'A contract does not say when its operator runs.',
    remedy: 'Add `.trigger(...)` to the contract, as in `.trigger(onEach(this.input))`.',
  },
  TEMPORAL_DRIVER_RESELECTED: {
    id: 2002,
    severity: 'error',
    meaning: 'An input both drives the trigger and has a selector.',
    remedy:
      "Remove that input's `.input(...)` from the contract: the trigger already picks its sample.",
  },
  TEMPORAL_SELECTOR_MISSING: {
    id: 2003,
    severity: 'error',
    meaning: 'An input neither drives the trigger nor has a selector.',
    remedy: 'Say which sample to use, as in `.input(port, latestWithin({ maxAge: ms(10) }))`.',
  },
  TEMPORAL_INPUT_UNCONNECTED: {
    id: 2004,
    severity: 'error',
    meaning: 'An input that its operator needs has no flow.',
    remedy: 'Connect it with `addFlow`, or declare it with `{ optional: true }`.',
  },
  CLOCK_IMPORT_UNBOUND: {
    id: 2005,
    severity: 'error',
    meaning: 'An embedded graph imports a clock that its parent does not supply.',
    remedy: 'Call `bindClock(child, name, key)` in the parent graph.',
  },
  RATE_QUEUE_DEPTH_BELOW_HARD_FLOOR: {
    id: 2006,
    severity: 'error',
    meaning: 'A queue cannot hold what one activation emits or selects.',
    remedy: 'Raise `queueDepth` to the required depth, or leave it out to have it sized.',
  },
  RATE_QUEUE_DEPTH_BELOW_RECOMMENDATION: {
    id: 2007,
    severity: 'warning',
    meaning: 'A queue is shallower than its rate and horizon call for.',
    remedy: 'Raise `queueDepth` to the required depth, or leave it out to have it sized.',
  },
  PROFILE_CAPABILITY_UNSATISFIED: {
    id: 2008,
    severity: 'error',
    meaning: 'The graph uses something that the chosen profile forbids.',
    remedy: 'Change what is named, or compile with a less strict `profile`.',
  },
  GRAPH_OPERATOR_REBUILD_MISMATCH: {
    id: 2009,
    severity: 'error',
    meaning: 'An operator has other ports or parameters each time it is built.',
    remedy: "Let its constructor and `setup` depend on the constructor's arguments alone.",
  },
  TENSOR_FORWARD_FOREIGN: {
    id: 2010,
    severity: 'error',
    meaning: "An output forwards an input that is not its operator's.",
    remedy: "List only the operator's own input fields in `forwards`.",
  },
  TENSOR_FORWARD_INPUT_NOT_TENSOR: {
    id: 2011,
    severity: 'error',
    meaning: 'An output forwards an input that carries no tensors.',
    remedy: 'Remove that input from `forwards`: other payloads can be emitted without it.',
  },
  TENSOR_FORWARD_OUTPUT_NOT_TENSOR: {
    id: 2012,
    severity: 'error',
    meaning: 'An output that carries no tensors has `forwards`.',
    remedy: 'Remove `forwards`, or give the output a `t.tensor(...)` type.',
  },
  TENSOR_FORWARD_SPEC_CONFLICT: {
    id: 2013,
    severity: 'error',
    meaning: "No tensor of a forwarded input can fit the output's spec.",
    remedy: 'Make the two specs agree, or convert into a tensor from `allocateTensor`.',
  },
  TENSOR_RETAIN_NOT_TENSOR: {
    id: 2014,
    severity: 'error',
    meaning: 'An input that carries no tensors has `retain`.',
    remedy: 'Remove `retain`: what `receiveData` gives for other payloads is yours to keep.',
  },
  TENSOR_OUTPUT_UNBOUNDED: {
    id: 2015,
    severity: 'error',
    meaning: 'A tensor output has no bound on its size, and forwards nothing.',
    remedy:
      'Give its spec a `dtype` and a `shape` (an axis may be `{ max: n }`), or list inputs in `forwards`.',
  },
  RATE_QUEUE_DEPTH_REQUIRED: {
    id: 2016,
    severity: 'error',
    meaning: 'A `drainAll` input of tensors has no depth, and no rates to size it from.',
    remedy: 'Give it a `queueDepth`, or declare a `rate` on the outputs that feed its operator.',
  },
  RATE_QUEUE_DEPTH_ABOVE_LIMIT: {
    id: 2017,
    severity: 'error',
    meaning: "A queue's rate and horizon call for more samples than a queue may hold.",
    remedy: "Give it a `queueDepth`, declare its producer's true `rate`, or accept a shorter age.",
  },
  GRAPH_MEMORY_LIMIT_EXCEEDED: {
    id: 2018,
    severity: 'error',
    meaning: "A plan's pools and queues need more memory than a plan may take.",
    remedy: 'Lower the depths that are named, or the size of their tensors or structs.',
  },
  TENSOR_SLOT_LIMIT_EXCEEDED: {
    id: 2019,
    severity: 'error',
    meaning: "A plan's pools need more slots than a plan may have.",
    remedy:
      'Lower the depths downstream of the output that is named, or send small data as `t.array`.',
  },
  GRAPH_PARAMETER_FIXED_BY_PLAN: {
    id: 2020,
    severity: 'warning',
    meaning:
      'A mutable parameter is read by `setup` or `contract`, whose results no update changes.',
    remedy: 'Remove its `mutable`, or read it in `compute`; for a period, wake with `onTimer`.',
  },
  TEMPORAL_CLOCKS_MIXED: {
    id: 2021,
    severity: 'error',
    meaning: 'An operator compares capture times that count from the epochs of different clocks.',
    remedy:
      'Use one clock, which an embedded graph can take with `importClock`, or give both clocks the same `epochNs`.',
  },
  TEMPORAL_CLOCK_CROSSED: {
    id: 2022,
    severity: 'warning',
    meaning:
      'A flow joins clocks whose epochs may differ, so its receiver would turn capture times into wrong absolute stamps.',
    remedy: 'Use one clock, or give both clocks the same `epochNs`.',
  },
  TEMPORAL_EPOCH_CROSSED: {
    id: 2038,
    severity: 'error',
    meaning: 'A flow joins clocks whose epochs may differ, which would change its absolute stamps.',
    remedy:
      'Use one clock, which an embedded graph can take with `importClock`, or give both clocks the same `epochNs`.',
  },
  REPLICA_CONTRACT_UNSUPPORTED: {
    id: 2160,
    severity: 'error',
    meaning: 'The contract of a replicated operator needs more than one sample at a time.',
    remedy: 'Run it once per sample, and move the rest to an operator before or after it.',
  },
  ENDPOINT_GROUP_NOT_BLOCKING: {
    id: 2260,
    severity: 'error',
    meaning: 'An import with a `group` has no blocking flow.',
    remedy: 'Make its flow blocking, or remove `group`.',
  },
  GRAPH_FEEDBACK_WITHOUT_CYCLE: {
    id: 2300,
    severity: 'error',
    meaning: 'A feedback flow closes no cycle.',
    remedy: 'Use `feedback: true` on one flow of each loop, and on no other flow.',
  },
  PARTITION_LIMIT_EXCEEDED: {
    id: 2600,
    severity: 'error',
    meaning: 'The graph needs more threads than `maxPartitions` allows.',
    remedy: 'Merge partitions, or raise `maxPartitions`.',
  },
  PARTITION_PAYLOAD_LOCAL: {
    id: 2601,
    severity: 'error',
    meaning: 'A flow between two threads carries a `t.local` value, or a tensor in device memory.',
    remedy: 'Put both operators in one partition, or send a `t.message` or a host tensor.',
  },
  PARTITION_OPERATOR_CALLER_ONLY: {
    id: 2602,
    severity: 'error',
    meaning:
      "An operator that hands its results to the caller is on a worker, where it would fill that worker's copy.",
    remedy: 'Leave the operator out of every partition.',
  },
  PLAN_DOCUMENT_INVALID: {
    id: 2700,
    severity: 'error',
    meaning: 'What was given as a plan or an endpoint catalog is not one, or is damaged.',
    remedy: 'Save it again from `plan.json()` or `hsdk plan --json`, as UTF-8.',
  },
  ENDPOINT_TYPE_MISMATCH: {
    id: 2900,
    severity: 'error',
    meaning: 'A topic is exported as one payload type and imported as another.',
    remedy: 'Give both sides the same type, best from one module that they share.',
  },
  ENDPOINT_NAME_GENERATED_PIN_RECOMMENDED: {
    id: 2901,
    severity: 'warning',
    meaning:
      'An endpoint has a generated name, which changes when the port that it is wired to is renamed.',
    remedy: 'Give the topic a `name`, or pin one with the compile option `endpointPins`.',
  },
  ENDPOINT_NAME_GENERATED_PIN_REQUIRED: {
    id: 2902,
    severity: 'error',
    meaning: 'An endpoint has a generated name, which the profile forbids.',
    remedy: 'Give the topic a `name`, or pin one with the compile option `endpointPins`.',
  },
  ENDPOINT_NAME_DUPLICATE: {
    id: 2903,
    severity: 'error',
    meaning: 'Two endpoints of one graph have the same name.',
    remedy: 'Pin each to a name of its own.',
  },
  ENDPOINT_PIN_UNUSED: {
    id: 2904,
    severity: 'error',
    meaning: 'A key of `endpointPins` matches no endpoint that lacks a name.',
    remedy: "Use the endpoint's URI or its generated name as the key, or remove the pin.",
  },
  ENDPOINT_EXPORT_DUPLICATE: {
    id: 2905,
    severity: 'error',
    meaning: 'One topic is exported twice.',
    remedy: 'Merge the streams ahead of one export, or give each a topic of its own.',
  },
} as const satisfies Record<string, TokenEntry>;
