import type { TokenEntry } from './entry.ts';
import { mediaTokens } from './media.ts';

/** Tokens of the run phase, with ids from 3000. Append only: an entry never changes or goes. */
export const runTokens = {
  ...mediaTokens,
  RUNTIME_CLOCK_BINDING_UNAVAILABLE: {
    id: 3000,
    severity: 'error',
    meaning: 'The run has no clock for a name, or was given one that the plan does not declare.',
    remedy: 'Pass it under its declared name, as in `run(plan, { clocks: { default: clock } })`.',
  },
  RUNTIME_PARAMETER_BINDING_UNAVAILABLE: {
    id: 3001,
    severity: 'error',
    meaning: 'A parameter has no valid value.',
    remedy: 'Set it with `graph.setParams`, or give the `Param` a default.',
  },
  RUNTIME_OPERATOR_REPLAY_MISMATCH: {
    id: 3002,
    severity: 'error',
    meaning: 'An operator built for the run differs from the one that was compiled.',
    remedy: 'Make its constructor, `setup` and `contract` depend on their arguments alone.',
  },
  RUNTIME_OPERATOR_CALLBACK_FAILED: {
    id: 3003,
    severity: 'error',
    meaning: "An operator's callback threw or returned a failure.",
    remedy: 'Fix the cause of the error, or handle it inside the callback.',
  },
  RUNTIME_LIFECYCLE_CALLBACK_FAILED: {
    id: 3004,
    severity: 'error',
    meaning: 'A lifecycle hook threw or returned a failure.',
    remedy: 'Fix the cause of the error, or handle it inside the hook.',
  },
  RUNTIME_COMPUTE_DISPATCH_FAILED: {
    id: 3005,
    severity: 'error',
    meaning: '`compute()` never began: its sample would not decode, or its predicate threw.',
    remedy: "Check what the producer sends, and the trigger's `when()`.",
  },
  RUNTIME_SELF_JOIN_FORBIDDEN: {
    id: 3006,
    severity: 'error',
    meaning: 'A callback waited for its own session, which cannot end before the callback does.',
    remedy: 'Call `ctx.requestStop()` and return; wait for the session outside the graph.',
  },
  RUNTIME_OPERATOR_PUBLICATION_STOPPED: {
    id: 3007,
    severity: 'warning',
    meaning: 'A pending `compute()` emitted after a stop, got `Closed`, and passed that on.',
    remedy: 'Check `ctx.signal.aborted` after each `await`, or stop with `{ drain: true }`.',
  },
  RUNTIME_MANAGED_SIGNAL_RECEIVED: {
    id: 3008,
    severity: 'warning',
    meaning: 'The process got SIGINT or SIGTERM, so the run drains and stops.',
    remedy: 'Wait for the drain, or send the signal again to end at once.',
  },
  RUNTIME_MANAGED_SIGNAL_ESCALATED: {
    id: 3009,
    severity: 'warning',
    meaning: 'A second signal came during the stop, and took its ordinary effect.',
    remedy: 'If stopping is slow, make long callbacks return when `ctx.signal` aborts.',
  },
  RUNTIME_MANAGED_SIGNAL_DOMAIN_REQUIRED: {
    id: 3010,
    severity: 'error',
    meaning: 'Managed signals were asked for in a worker or browser, where none arrive.',
    remedy:
      "Use `signalPolicy: 'callerManaged'`, and stop the run with `requestStop()` or `signal`.",
  },
  RUNTIME_EMIT_UNCHECKED: {
    id: 3011,
    severity: 'error',
    meaning:
      'An emit failed and nothing looked at its result, so a sample would have been lost unseen.',
    remedy: 'Return the result, `unwrap()` it, or test its `ok` to shed the sample on purpose.',
  },
  RUNTIME_DEADLOCK: {
    id: 3012,
    severity: 'error',
    meaning: 'Operators wait for each other, and no timer can break the wait.',
    remedy:
      'Deepen a queue on the cycle, make one of its flows `dropOldest`, or bound the wait with `onWindow`.',
  },
  RUNTIME_OPERATOR_STARVED: {
    id: 3013,
    severity: 'warning',
    meaning: 'An operator keeps receiving samples, and has not run for a second of clock time.',
    remedy:
      'Stamp its streams from one clock, or widen the selector or window to cover their offset.',
  },
  RUNTIME_SOURCE_HELD: {
    id: 3014,
    severity: 'warning',
    meaning: 'A source with a time to keep has been held by one full edge for over a second.',
    remedy:
      "Speed up the consumer, or give the flow `queuePolicy: 'dropOldest'` or a greater `queueDepth`.",
  },
  RUNTIME_CLOCK_STALLED: {
    id: 3015,
    severity: 'warning',
    meaning:
      'A source has run a million times while a simulated timer waits and time stands still.',
    remedy: 'Pace the source with `onClock` or `onTimer`, or end it with `ctx.complete()`.',
  },
  TEMPORAL_TIME_JUMP: {
    id: 3016,
    severity: 'warning',
    meaning: 'Capture times stepped back as on a clock reset, so an input dropped what it held.',
    remedy:
      'Offset the stamps of a looping source, or raise `.resetAfter(duration)` if such steps are normal.',
  },
  MAX_START_DELAY_MISS: {
    id: 3017,
    severity: 'warning',
    meaning: 'An activation would start later than its `maxStartDelay` allows.',
    remedy:
      'Shorten the work that runs ahead of it, give it its own partition, or allow a longer delay.',
  },
  DIAGNOSTICS_OVERFLOW: {
    id: 3018,
    severity: 'warning',
    meaning: 'The session had more diagnostics than it keeps, and later ones were left out.',
    remedy: 'Deal with the records that were kept, then run again.',
  },
  TENSOR_USE_AFTER_RELEASE: {
    id: 3019,
    severity: 'error',
    meaning: 'A tensor or loan was used after its time had ended.',
    remedy:
      'To keep a received tensor past its activation, `retain()` or `clone()` it. Do not touch a loan after emitting it.',
  },
  TENSOR_RETAIN_LIMIT_EXCEEDED: {
    id: 3020,
    severity: 'error',
    meaning: 'More tensors were retained at once than the input declares.',
    remedy: "Release one first, or raise the input's `retain` option.",
  },
  TENSOR_SPEC_VIOLATED: {
    id: 3021,
    severity: 'error',
    meaning: "An emitted tensor does not satisfy its output's spec.",
    remedy: 'Emit a tensor of the declared dtype, shape and memory, or widen the spec.',
  },
  TENSOR_FORWARD_UNDECLARED: {
    id: 3022,
    severity: 'error',
    meaning: 'A tensor was emitted on an output that may not carry it.',
    remedy:
      "List the tensor's input in the output's `forwards`, or fill a loan from this output's `allocateTensor()`.",
  },
  RUNTIME_EMIT_OUTSIDE_ACTIVATION: {
    id: 3023,
    severity: 'error',
    meaning: 'An operator emitted while neither its `compute` nor its `finish` was running.',
    remedy:
      'Await the work inside `compute`, or push from callbacks into an `Inbox` and run on `onNotified`.',
  },
  RUNTIME_RESOURCE_UNAVAILABLE: {
    id: 3024,
    severity: 'error',
    meaning: 'The memory for a queue or a tensor pool could not be had.',
    remedy:
      "Lower the depths or the tensor's bound, and give the run a device for memory that is not the host's.",
  },
  RUNTIME_CALLBACK_HUNG: {
    id: 3025,
    severity: 'error',
    meaning: 'A callback had not returned five seconds into a stop.',
    remedy:
      'Pass `ctx.signal` to whatever the callback waits for, so that it gives up when the run stops.',
  },
  RUNTIME_OPERATOR_RESTARTED: {
    id: 3026,
    severity: 'warning',
    meaning: "An operator's `compute` failed, and its restart policy started it again.",
    remedy: 'Look into the error; the samples of the failed activation were not processed.',
  },
  RUNTIME_RESTART_RESTORED: {
    id: 3027,
    severity: 'warning',
    meaning: 'A restart failed, and the operator was started again with its previous parameters.',
    remedy: 'Correct the new values, or what made the hook fail, and try again.',
  },
  TEMPORAL_HISTORY_TOO_SHORT: {
    id: 3028,
    severity: 'warning',
    meaning: 'A full history gave up a sample that a later activation needed.',
    remedy:
      "Raise the input's `queueDepth` to what the record requires, or declare the producer's `rate`.",
  },
  RUNTIME_OPTION_INVALID: {
    id: 3550,
    severity: 'error',
    meaning:
      'A run was given an option that it does not have, or a value that the option cannot take.',
    remedy: 'Correct the option that the message names.',
  },
  RUNTIME_CHANGE_HELD: {
    id: 3551,
    severity: 'warning',
    meaning:
      'A restart or a change of parameters has waited five seconds for a callback to return.',
    remedy:
      "Do not await `restart()` or `updateParams()` in that operator's own callback, and wait for a device through an `Inbox`.",
  },
  CSV_OPTION_INVALID: {
    id: 3200,
    severity: 'error',
    meaning: 'A CSV source or sink was given an option, or a payload type, that it cannot use.',
    remedy: 'Correct the option that the message names.',
  },
  CSV_FILE_UNREADABLE: {
    id: 3201,
    severity: 'error',
    meaning: 'A CSV file could not be opened or read, or is not UTF-8 text.',
    remedy: 'Check the path and its permissions; unpack the file, or save it as CSV in UTF-8.',
  },
  CSV_FILE_EMPTY: {
    id: 3202,
    severity: 'error',
    meaning: 'A CSV file holds nothing at all, as after a failed export.',
    remedy: 'Export the file again.',
  },
  CSV_COLUMN_UNRESOLVED: {
    id: 3203,
    severity: 'error',
    meaning: 'A chosen column is not in the file, or several columns answer to its name.',
    remedy: 'Choose one of the listed columns, by name or by position.',
  },
  CSV_ROW_MALFORMED: {
    id: 3204,
    severity: 'error',
    meaning: 'A row has too few or too many cells, a stray quote, or over 1 MiB of text.',
    remedy: 'Repair the line, or give `delimiter` or `firstDataLine` if the layout was mistaken.',
  },
  CSV_CELL_INVALID: {
    id: 3205,
    severity: 'error',
    meaning: "A cell is empty, or holds what its field's type cannot.",
    remedy:
      'Repair the cell, choose a wider type, or say with `missing` what an absent value means.',
  },
  CSV_STAMP_INVALID: {
    id: 3206,
    severity: 'error',
    meaning: "A stamp is no number or date, has lost digits, or is out of the clock's reach.",
    remedy: 'Repair the cell, or name the column of stamps in `time.column`.',
  },
  CSV_FORMAT_AMBIGUOUS: {
    id: 3207,
    severity: 'error',
    meaning: 'The file does not say which unit, time zone or decimal mark it uses.',
    remedy: 'Give the option that the message names.',
  },
  CSV_ROW_REFUSED: {
    id: 3208,
    severity: 'error',
    meaning: "A source's own `check` refused a row.",
    remedy: 'Repair the line that the message names.',
  },
  CSV_OUTPUT_EXISTS: {
    id: 3209,
    severity: 'error',
    meaning: "A CSV sink's file exists already.",
    remedy: 'Choose another path, or pass `overwrite: true`.',
  },
  CSV_WRITE_FAILED: {
    id: 3210,
    severity: 'error',
    meaning: 'A CSV sink could not create or write its file.',
    remedy: 'Check that the folder exists, can be written and has room.',
  },
  RUNTIME_SOURCE_ALREADY_READ: {
    id: 3300,
    severity: 'error',
    meaning: 'A run was given an iterator or stream that another source or run has read.',
    remedy: 'Give `fromIterable` a function that makes a fresh one for each run.',
  },
  RUNTIME_SOURCE_TIME_INVALID: {
    id: 3301,
    severity: 'error',
    meaning: "A source's `captureTime` function gave something that is no time.",
    remedy:
      "Return nanoseconds: a finite number on the run's clock, or a bigint counted from 1970.",
  },
  RUNTIME_EMITTER_OVERFLOW: {
    id: 3302,
    severity: 'error',
    meaning: 'More events were waiting in `fromEmitter` than its capacity.',
    remedy:
      "Raise `capacity`, or choose what to lose with `onFull: 'dropOldest'` or `'dropNewest'`.",
  },
  RUNTIME_SINK_READER_AMBIGUOUS: {
    id: 3303,
    severity: 'error',
    meaning: 'Two runs, or two loops, were waiting to be paired at one `toAsyncIterable` sink.',
    remedy: 'Begin one loop for each run before starting the next run.',
  },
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
  RUNTIME_OBSERVER_FAILED: {
    id: 3700,
    severity: 'error',
    meaning: 'An observer threw, or failed the run.',
    remedy: 'See the error that it gave; the run cannot go on without its observer.',
  },
  RUNTIME_OBSERVER_UNAVAILABLE: {
    id: 3701,
    severity: 'error',
    meaning: "An observer's module could not be loaded.",
    remedy:
      "Give the absolute URL of a module whose default export opens the observer, as `new URL('./observer.js', import.meta.url)` does.",
  },
  RECORDING_FILE_EXISTS: {
    id: 3710,
    severity: 'error',
    meaning: 'A recording would replace a file.',
    remedy: 'Choose another name, or allow it with `overwrite: true` (`--overwrite`).',
  },
  RECORDING_WRITE_FAILED: {
    id: 3711,
    severity: 'error',
    meaning: 'A recording could not be written. What the file holds so far can be read.',
    remedy: 'Free some space, or record to a folder that exists and can be written to.',
  },
  RECORDING_PORTS_INVALID: {
    id: 3712,
    severity: 'error',
    meaning:
      'The outputs that are to be recorded do not exist, cannot be written, or are too many.',
    remedy:
      'Name outputs as `operator.port`, and leave out `t.local` payloads and tensors on a device.',
  },
  RECORDING_SOURCE_LEFT_OUT: {
    id: 3713,
    severity: 'warning',
    meaning: "A source's samples cannot be written, so what depends on them cannot be replayed.",
    remedy:
      'Record the nearest outputs downstream that carry data, with `ports` (`--record-port`).',
  },
  RECORDING_UNREADABLE: {
    id: 3714,
    severity: 'error',
    meaning: 'A file cannot be opened, is no recording of an hsdk run, or is damaged at its start.',
    remedy:
      'Give a file that `recorder()` or `hsdk run --record` wrote. A ROS 2 bag is read by a source in the graph.',
  },
  RECORDING_VERSION_UNSUPPORTED: {
    id: 3715,
    severity: 'error',
    meaning: 'A recording was made by a later release.',
    remedy: 'Update @hsdk/mcap.',
  },
  RECORDING_INCOMPLETE: {
    id: 3716,
    severity: 'warning',
    meaning: 'A recording is cut short or damaged. Everything before that point is used.',
    remedy:
      'Nothing can bring back the rest. A run that is killed, or fills its disk, leaves such a file.',
  },
  REPLAY_GRAPH_CHANGED: {
    id: 3720,
    severity: 'error',
    meaning:
      'The pipeline is wired differently from the recorded run, whose schedule therefore does not fit it.',
    remedy:
      'Pass the arguments that the run had, or feed the recorded sources to the new graph with `withRecordedSources` (`--fresh`).',
  },
  REPLAY_OPERATOR_UNAVAILABLE: {
    id: 3721,
    severity: 'error',
    meaning: 'The operator to be replayed is unknown, is a source, or has no recorded inputs.',
    remedy: 'Name an operator downstream of the recorded ports.',
  },
  REPLAY_SOURCE_MISSING: {
    id: 3722,
    severity: 'error',
    meaning: "A recording has no samples of the right type for one of the graph's sources.",
    remedy: 'Keep the names and payloads that the sources had when they were recorded.',
  },
  REPLAY_PARTIAL: {
    id: 3723,
    severity: 'warning',
    meaning: 'Some operators or activations of the recorded run were not replayed.',
    remedy: "Record the sources' outputs, and let the run end by itself or with Ctrl-C.",
  },
  REPLAY_PARAMETER_WITHHELD: {
    id: 3724,
    severity: 'warning',
    meaning:
      'A parameter changed during the recorded run, to a value that is sensitive or is not data. It keeps its earlier value.',
    remedy: 'If outputs depend on that value, expect them to differ from this point on.',
  },
  INSPECTOR_PORT_UNAVAILABLE: {
    id: 3800,
    severity: 'error',
    meaning: 'The inspector could not listen on the port that it was given.',
    remedy: 'Give another port, or none to take a free one.',
  },
  TRACE_FILE_UNAVAILABLE: {
    id: 3801,
    severity: 'error',
    meaning: 'A trace file could not be opened, or holds something other than an earlier trace.',
    remedy: 'Name a new file in a folder that exists and can be written to.',
  },
  BAG_UNREADABLE: {
    id: 3850,
    severity: 'error',
    meaning: 'A bag, or a file that its metadata.yaml lists, is missing or is no MCAP file.',
    remedy: 'Name a .mcap file, or the folder that `ros2 bag record` made.',
  },
  BAG_FORMAT_UNSUPPORTED: {
    id: 3851,
    severity: 'error',
    meaning: 'A bag is stored as sqlite3 or for ROS 1, or is compressed in a way that is not read.',
    remedy: 'Convert it to MCAP as the message says.',
  },
  BAG_INCOMPLETE: {
    id: 3852,
    severity: 'warning',
    meaning: 'A file of a bag is cut short. The messages that are whole are read.',
    remedy: 'Copy the file again, if its recorder ended normally.',
  },
  BAG_CORRUPT: {
    id: 3853,
    severity: 'error',
    meaning: 'Part of a bag fails its checksum, or has a length that cannot be right.',
    remedy: "Copy the file again, or pass `onDamage: 'warn'` to play the rest.",
  },
  BAG_TOPIC_UNKNOWN: {
    id: 3854,
    severity: 'error',
    meaning: 'A bag has no topic of that name.',
    remedy: 'Choose one of the topics listed.',
  },
  BAG_TOPIC_MISMATCH: {
    id: 3855,
    severity: 'error',
    meaning: "A topic's messages do not fit the output that was asked for.",
    remedy: 'Choose another topic, or read this one with `decoded`.',
  },
  BAG_SCHEMA_UNSUPPORTED: {
    id: 3856,
    severity: 'error',
    meaning: 'A topic is not in CDR, or the bag lacks a usable definition of its type.',
    remedy:
      'Record it again with its package sourced. `stamps` gives its times without a definition.',
  },
  BAG_MESSAGE_INVALID: {
    id: 3857,
    severity: 'error',
    meaning: "A message is not what its topic's type says.",
    remedy: "Leave the topic out, or pass `onDamage: 'warn'` to skip such messages.",
  },
  BAG_STAMP_INVALID: {
    id: 3858,
    severity: 'error',
    meaning: "A message's time is out of the clock's reach.",
    remedy:
      "Use a SimulatedClock or PlaybackClock. If topics are stamped by different clocks, pass `time: 'log'`.",
  },
  BAG_OPTION_INVALID: {
    id: 3859,
    severity: 'error',
    meaning: 'An option of a bag source cannot be used.',
    remedy: 'Use one of the values listed.',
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
    remedy: 'Use blocking flows on both sides where every sample matters.',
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
  GPU_ADAPTER_UNAVAILABLE: {
    id: 3952,
    severity: 'error',
    meaning: 'WebGPU found no adapter, or none with the features that were asked for.',
    remedy: "Install the GPU's Vulkan, Metal or Direct3D driver, or ask for fewer features.",
  },
  GPU_SHADER_INVALID: {
    id: 3953,
    severity: 'error',
    meaning: "A WGSL shader does not compile, or does not fit its operator's bindings.",
    remedy:
      'Fix the line named. Bind the inputs, the outputs and then the tables, from 0 in group 0.',
  },
  GPU_VALIDATION_FAILED: {
    id: 3954,
    severity: 'error',
    meaning: "WebGPU refused an operator's work.",
    remedy:
      "Read WebGPU's message in the record; it names the call and the limit or rule that was broken.",
  },
  GPU_DEVICE_LOST: {
    id: 3955,
    severity: 'error',
    meaning: 'The GPU was reset, removed or destroyed during the run.',
    remedy:
      'Start a new run. If a long kernel made the driver reset the GPU, give each dispatch less to do.',
  },
} as const satisfies Record<string, TokenEntry>;
