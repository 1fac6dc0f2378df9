import { defineTokens } from '@hsdk/diagnostics';

/** This package's diagnostic tokens. Append only. */
export const tokens = defineTokens('@hsdk/ros2', {
  ROS_OPTION_INVALID: {
    id: 1501,
    phase: 'compose',
    severity: 'error',
    meaning: 'A ROS topic name, node name, domain or QoS setting cannot be used.',
    remedy: 'Correct it as the message says.',
  },
  ROS_LIBRARY_MISSING: {
    id: 3140,
    severity: 'error',
    meaning: 'Cyclone DDS 0.10 could not be loaded.',
    remedy:
      'Install it with `sudo apt-get install libddsc0debian`, or name its file in `HSDK_CYCLONEDDS`.',
  },
  ROS_DDS_FAILED: {
    id: 3141,
    severity: 'error',
    meaning: 'Cyclone DDS refused to join the domain, or to make an endpoint.',
    remedy:
      'Read what it printed above. Check `CYCLONEDDS_URI`, and that the network interface is up.',
  },
  ROS_TYPE_MISMATCH: {
    id: 3142,
    severity: 'warning',
    meaning: 'A peer uses a ROS topic with another type, or with another definition of the type.',
    remedy: "Use the peer's type, or give its definition to `rosType`.",
  },
  ROS_QOS_MISMATCH: {
    id: 3143,
    severity: 'warning',
    meaning:
      'A subscriber asks for more than a publisher offers, so no message passes between them.',
    remedy: 'Change the named QoS policy on one side.',
  },
  ROS_MESSAGE_MALFORMED: {
    id: 3144,
    severity: 'warning',
    meaning:
      'A ROS message is not what its type says, or does not fit its tensor. It is counted and skipped.',
    remedy:
      "Compare the type, or the options of `rosImage` or `rosPointCloud`, with the publisher's.",
  },
  ROS_MESSAGES_LOST: {
    id: 3145,
    severity: 'warning',
    meaning: 'ROS messages were dropped from a full queue, or could not be sent.',
    remedy: 'Raise the `depth` of the QoS, or make the pipeline faster.',
  },
  ROS_PEER_ABSENT: {
    id: 3146,
    severity: 'warning',
    meaning: 'A ROS topic has had no publisher, or too few subscribers, for five seconds.',
    remedy:
      "Check the topic's name with `hsdk topic list`, that the peer runs, and that both sides have the same `ROS_DOMAIN_ID`.",
  },
  ROS_STAMP_DISTANT: {
    id: 3147,
    severity: 'warning',
    meaning:
      "A ROS topic is stamped by a clock that is months from the run's, such as a simulator's.",
    remedy: 'Nothing, if shifted stamps will do. Otherwise pass `time: "arrival"`.',
  },
  ROS_PACKETS_DROPPED: {
    id: 3148,
    severity: 'warning',
    meaning:
      'A socket buffer was too small for what came on a ROS topic, as it is for camera frames by default.',
    remedy: 'Run `sudo sysctl -w net.core.rmem_max=33554432`, and start the program again.',
  },
});
