import type { TokenEntry } from './entry.ts';

/** Run tokens of CSV files, bags, recordings and traces. Append only. */
export const fileTokens = {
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
  FILE_EXISTS: {
    id: 3250,
    severity: 'error',
    meaning: 'A file that is to be written is there already.',
    remedy: 'Choose another path, or allow it with `overwrite: true` (`--overwrite`).',
  },
  FILE_IN_USE: {
    id: 3251,
    severity: 'error',
    meaning: 'Another writer has the same path, or changed the file while the run went on.',
    remedy: 'Give each writer a path of its own.',
  },
  FILE_IS_INPUT: {
    id: 3252,
    severity: 'error',
    meaning: 'A file that is to be written is one that the run reads.',
    remedy: 'Write to another path, and rename the result afterwards.',
  },
  FILE_WRITE_FAILED: {
    id: 3253,
    severity: 'error',
    meaning: 'A file could not be created or written.',
    remedy: 'Check that the folder exists, can be written and has room.',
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
  TRACE_FILE_UNAVAILABLE: {
    id: 3801,
    severity: 'error',
    meaning: 'A trace file could not be opened, or holds something other than an earlier trace.',
    remedy: 'Name a new file in a folder that exists and can be written to.',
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
} as const satisfies Record<string, TokenEntry>;
