"""Writes and reads bags with `rosbags`, which shares no code with hsdk."""

import json
import sys
from dataclasses import fields, is_dataclass
from pathlib import Path

import numpy as np
from rosbags import rosbag1, rosbag2
from rosbags.highlevel import AnyReader
from rosbags.typesys import Stores, get_typestore

START_NS = 1_700_000_000_123_456_789
STEP_NS = 100_000_000


def samples(store, is_ros1):
    """Twenty each of an IMU, a camera, its calibration and a lidar. Each is logged 5 ns after its stamp."""
    def make(name, *values):
        return store.types[name.replace('/', '/msg/')](*values)

    for n in range(20):
        ns = START_NS + n * STEP_NS
        stamp = make('builtin_interfaces/Time', ns // 10**9, ns % 10**9)
        header = make('std_msgs/Header', *([n] if is_ros1 else []), stamp, 'base')
        vector = make('geometry_msgs/Vector3', n, 0.5, -1.0)
        turn = make('geometry_msgs/Quaternion', 0.0, 0.0, 0.0, 1.0)
        nine = np.arange(9.0)
        region = make('sensor_msgs/RegionOfInterest', 0, 0, 0, 0, False)
        axes = [make('sensor_msgs/PointField', name, 4 * at, 7, 1) for at, name in enumerate('xyz')]
        points = np.array([n, 1, 2, 3, 4, 5], np.float32).view(np.uint8)
        messages = {
            '/imu': make('sensor_msgs/Imu', header, turn, nine, vector, nine, vector, nine),
            '/cam': make('sensor_msgs/Image', header, 1, 2, 'mono8', 0, 2, np.array([n, 9], np.uint8)),
            '/info': make('sensor_msgs/CameraInfo', header, 1, 2, 'plumb_bob', nine[:5], nine, nine, np.arange(12.0), 0, 0, region),
            '/points': make('sensor_msgs/PointCloud2', header, 1, 2, axes, False, 12, 24, points, True),
        }
        for topic, message in messages.items():
            yield topic, ns + 5, message


def fill(writer, is_ros1):
    store = get_typestore(Stores.ROS1_NOETIC if is_ros1 else Stores.ROS2_JAZZY)
    serialize = store.serialize_ros1 if is_ros1 else store.serialize_cdr
    connections = {}
    with writer:
        for topic, ns, message in samples(store, is_ros1):
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, message.__msgtype__, typestore=store)
            writer.write(connections[topic], ns, serialize(message, message.__msgtype__))


def write(folder):
    for storage in ('SQLITE3', 'MCAP'):
        for mode in ('NONE', 'FILE', 'MESSAGE'):
            plugin = rosbag2.StoragePlugin[storage]
            writer = rosbag2.Writer(folder / f'{storage}-{mode}'.lower(), version=9, storage_plugin=plugin)
            writer.set_compression(rosbag2.CompressionMode[mode], rosbag2.CompressionFormat.ZSTD)
            fill(writer, False)
    for compression in ('NONE', 'BZ2', 'LZ4'):
        writer = rosbag1.Writer(folder / f'{compression}.bag'.lower())
        writer.chunk_threshold = 8000
        if compression != 'NONE':
            writer.set_compression(rosbag1.Writer.CompressionFormat[compression])
        fill(writer, True)


def plain(value):
    if is_dataclass(value):
        return {it.name: getattr(value, it.name) for it in fields(value) if it.name.islower() and it.name[0] != '_'}
    return value.tolist()


def read(path):
    """Prints a bag's topics, and its messages decoded by the definitions in the bag."""
    jazzy = get_typestore(Stores.ROS2_JAZZY)
    with AnyReader([path]) as reader:
        topics = [
            {
                'name': it.topic,
                'type': it.msgtype,
                'count': it.msgcount,
                'hash': it.digest,
                'hashOfDefinition': reader.typestore.hash_rihs01(it.msgtype),
                'hashInJazzy': jazzy.hash_rihs01(it.msgtype) if it.msgtype in jazzy.types else None,
            }
            for it in reader.connections
        ]
        messages = [
            {'topic': it.topic, 'ns': str(ns), 'hex': bytes(data).hex(), 'value': reader.deserialize(data, it.msgtype)}
            for it, ns, data in reader.messages()
        ]
    json.dump({'topics': topics, 'messages': messages}, sys.stdout, default=plain)


{'write': write, 'read': read}[sys.argv[1]](Path(sys.argv[2]))
