import type { TokenEntry } from './entry.ts';

/** Run tokens about threads, topics, devices and encodings. Append only. */
export const boundaryTokens = {
  RUNTIME_PARTITION_GRAPH_NOT_LOADED: {
    id: 3600,
    severity: 'error',
    meaning:
      'A graph with partitions did not come from `loadGraph`, so its workers cannot build their operators.',
    remedy: 'Make the graph the default export of a module, and load it with `loadGraph`.',
  },
  RUNTIME_PARTITION_THREADS_UNAVAILABLE: {
    id: 3601,
    severity: 'error',
    meaning: 'A plan has partitions, and this platform has no worker threads for them.',
    remedy: 'Run it on Node or on a `SimulatedClock`, or remove the partitions.',
  },
  RUNTIME_PARTITION_VALUE_UNSENDABLE: {
    id: 3602,
    severity: 'error',
    meaning:
      'An argument of `loadGraph`, a parameter or a run option cannot be copied to a worker.',
    remedy: 'Pass plain data, and make functions and class instances inside the graph module.',
  },
  RUNTIME_PARTITION_LOAD_FAILED: {
    id: 3603,
    severity: 'error',
    meaning: 'A worker could not load the graph module.',
    remedy: 'Fix the error shown. A loader that the module needs goes in `workerExecArgv`.',
  },
  RUNTIME_PARTITION_MODULE_RUNS: {
    id: 3604,
    severity: 'error',
    meaning: 'A graph module starts a run as it is imported, which each worker would repeat.',
    remedy: 'Move the call of `run` to another module.',
  },
  RUNTIME_PARTITION_PLAN_MISMATCH: {
    id: 3605,
    severity: 'error',
    meaning: 'A worker loaded the graph module and got a different plan.',
    remedy:
      'Build the same graph from the same arguments each time, and change only parameters after `loadGraph`.',
  },
  RUNTIME_PARTITION_WORKER_LOST: {
    id: 3606,
    severity: 'error',
    meaning: 'A worker threw outside a callback, exited, ran out of memory or stopped answering.',
    remedy:
      'Fix the cause shown. An operator ends a run with `ctx.requestStop()`, not `process.exit()`.',
  },
  RUNTIME_PARTITION_WORKER_BLOCKED: {
    id: 3607,
    severity: 'warning',
    meaning: 'A worker has been held by one synchronous call for five seconds.',
    remedy:
      'Unless the work is meant to take so long, look for an endless loop or a blocking call.',
  },
  PAYLOAD_VALUE_INVALID: {
    id: 3690,
    severity: 'error',
    meaning:
      'A value cannot be encoded: its type refuses it, it is no plain data, or it is too large.',
    remedy: 'Change the part that the message names, or raise the `maxBytes` of its type.',
  },
  PAYLOAD_BYTES_INVALID: {
    id: 3691,
    severity: 'error',
    meaning: 'Bytes do not hold a value of the payload type that they were read as.',
    remedy: 'Check that writer and reader declare the same type, and that the bytes are whole.',
  },
  TOPIC_TRANSPORT_UNAVAILABLE: {
    id: 3900,
    severity: 'error',
    meaning: 'The run has a topic, and no transport for its scheme.',
    remedy: "Install the transport's package, and list it in the run option `transports`.",
  },
  TOPIC_TRANSPORT_FAILED: {
    id: 3901,
    severity: 'error',
    meaning: 'A transport cannot carry a topic, and trying again would not help.',
    remedy: 'See the error: it names the option, permission or server setting at fault.',
  },
  TOPIC_PEER_ABSENT: {
    id: 3902,
    severity: 'warning',
    meaning: 'For five seconds an endpoint has had nobody on its other side. It goes on waiting.',
    remedy: 'Start the other process or the server, and check that both sides spell the URI alike.',
  },
  TOPIC_LINK_LOST: {
    id: 3903,
    severity: 'warning',
    meaning:
      'The link to a peer or server broke before the stream had ended. It is made again by itself.',
    remedy: 'If the peer has crashed, start it again.',
  },
  TOPIC_SAMPLES_MISSED: {
    id: 3904,
    severity: 'warning',
    meaning: 'Sequence numbers were skipped, so samples were lost on their way.',
    remedy: 'Mend the cause that the message names. The counts of both ends are in `stats()`.',
  },
  TOPIC_SAMPLES_REPEATED: {
    id: 3905,
    severity: 'warning',
    meaning: 'Samples came twice, and the second copies were discarded.',
    remedy: 'Nothing is wrong with the data. If it goes on, look at the link.',
  },
  TOPIC_SAMPLES_REDELIVERED: {
    id: 3906,
    severity: 'warning',
    meaning:
      'Samples came that an earlier run of this subscriber was sent and never acknowledged. It may have processed them.',
    remedy: 'Make the consumer safe against repeats, for example by capture time.',
  },
  TOPIC_SAMPLES_UNCONFIRMED: {
    id: 3907,
    severity: 'warning',
    meaning:
      'A blocking export stopped with samples that no subscriber or server had acknowledged.',
    remedy: 'Let the run complete, or stop it with a drain while its subscribers are running.',
  },
  TOPIC_JOINED_LATE: {
    id: 3908,
    severity: 'warning',
    meaning: 'A blocking import began in the middle of a stream.',
    remedy:
      'After a restart this is expected. Otherwise, have the export wait with its option `subscribers`.',
  },
  TOPIC_PRODUCER_REPLACED: {
    id: 3909,
    severity: 'warning',
    meaning:
      'A new producer took over a topic whose stream had not ended. What the old one had yet to send is lost.',
    remedy: 'Find out why the producer stopped, and run only one producer for each topic.',
  },
  TOPIC_FRAME_REFUSED: {
    id: 3910,
    severity: 'warning',
    meaning: 'A frame or one of its samples was malformed or too large, and was discarded.',
    remedy: "Correct the program that sent it; the manual's page on topics has the format.",
  },
  TOPIC_LINK_ABANDONED: {
    id: 3911,
    severity: 'warning',
    meaning:
      'An endpoint stopped while its server did not answer. What it had last sent or acknowledged may not have arrived.',
    remedy:
      'Look at the server and the link. A blocking subscriber keeps its place, as after a crash.',
  },
  RUNTIME_DEVICE_UNAVAILABLE: {
    id: 3950,
    severity: 'error',
    meaning: "A device's module could not be loaded or opened.",
    remedy:
      'Give `devices` one absolute URL for each kind of memory, of a module whose default export opens the device.',
  },
  RUNTIME_DEVICE_FAILED: {
    id: 3951,
    severity: 'error',
    meaning: 'A device reported a fault that has no token of its own.',
    remedy: "Read the device's message in the record.",
  },
} as const satisfies Record<string, TokenEntry>;
