import { defineTokens } from '@hsdk/diagnostics';

/** This package's diagnostic tokens. Append only. */
export const tokens = defineTokens('@hsdk/mcap', {
  BAG_CLOCKS_DIFFER: {
    id: 3170,
    severity: 'error',
    meaning:
      'Topics of a bag are stamped by different clocks. Up to a minute apart, it is a warning.',
    remedy: "Pass `time: 'log'` to the source, or to the topics whose stamps are wrong.",
  },
  BAG_CLOCK_JUMP: {
    id: 3171,
    severity: 'warning',
    meaning: "A bag's log times, or a topic's stamps, jump.",
    remedy: 'Set `maxGap` in `openBag`: longer jumps are closed up, and shorter ones are played.',
  },
  BAG_OUTPUT_INVALID: {
    id: 3172,
    severity: 'error',
    meaning: 'A bag cannot be written or cut with that path, those topics or that range.',
    remedy: 'Change what the message names.',
  },
  FLIGHT_RECORDER_DISK_FAILING: {
    id: 3660,
    severity: 'warning',
    meaning: "The flight recorder's disk fails or cannot keep up. The run goes on.",
    remedy: 'Free some space, use a folder that can be written to, or record fewer ports.',
  },
  FLIGHT_RECORDING_SHORTENED: {
    id: 3661,
    severity: 'warning',
    meaning: "The flight recorder keeps less than `keepLast`, to stay within the folder's bound.",
    remedy: 'Raise `maxBytes` (`--max-size`), or record fewer ports.',
  },
  REPLAY_NEEDS_EARLIER_STATE: {
    id: 3662,
    severity: 'error',
    meaning: 'A flight recording lacks earlier parts of its run, so it cannot be replayed exactly.',
    remedy: 'Replay it with `--fresh`, or `withRecordedSources`.',
  },
  RECORDING_HAS_GAPS: {
    id: 3663,
    severity: 'warning',
    meaning: 'A flight recording lacks samples in its middle, since the disk failed or was slow.',
    remedy: "See the recorded run's log for the cause, and for how many were lost.",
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
  REPLAY_URL_WITHHELD: {
    id: 3729,
    severity: 'warning',
    meaning:
      'A parameter holds a URL, of which a recording keeps only the scheme, host and port. It is replayed in that form.',
    remedy: 'If outputs depend on the rest of the URL, give it again with `--set` or `--config`.',
  },
  BAG_UNREADABLE: {
    id: 3850,
    severity: 'error',
    meaning: 'A bag, or a file that its metadata.yaml lists, is missing or is no bag.',
    remedy: 'Name an .mcap, .db3 or .bag file, or the folder that `ros2 bag record` made.',
  },
  BAG_FORMAT_UNSUPPORTED: {
    id: 3851,
    severity: 'error',
    meaning:
      'A bag is stored or compressed in a way that is not read, or needs a library that is missing.',
    remedy: 'Convert it, or install the library, as the message says.',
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
    meaning:
      'A topic is in an encoding that is not read, or the bag lacks a usable definition of its type.',
    remedy:
      'Give the definition to `rosType`, and that type to `bag.topic`. `stamps` gives its times without a definition.',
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
      'Use a SimulatedClock or PlaybackClock. Bags in one run must be within 104 days of each other.',
  },
  BAG_OPTION_INVALID: {
    id: 3859,
    severity: 'error',
    meaning: 'An option for a bag cannot be used.',
    remedy: 'Correct it as the message says.',
  },
  FOXGLOVE_PORT_UNAVAILABLE: {
    id: 3890,
    severity: 'error',
    meaning: 'The Foxglove server could not listen on the port that it was given.',
    remedy: 'Give another port, or 0 to take a free one.',
  },
  FOXGLOVE_OPTION_INVALID: {
    id: 3891,
    severity: 'error',
    meaning: 'A Foxglove server was given a wrong port or origin, or a second run.',
    remedy:
      'Give a port up to 65535 and origins such as `http://localhost:8080`, and open a server for each run.',
  },
});
