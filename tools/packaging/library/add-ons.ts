// What the add-ons' factories give, with no annotation.
import { csvSink, csvSource } from '@hsdk/csv';
import { type Graph, t } from '@hsdk/graph';
import { onnxModel } from '@hsdk/onnx';
import { callback, fromIterable, gather, map, merge } from '@hsdk/operators';
import { RosImu, rosPublisher, rosSubscriber, rosType } from '@hsdk/ros2';
import { Detections, ImageConverter, imageType, NormalizeImage, VideoFile } from '@hsdk/video';

const Reading = t.struct('Reading', { gyro: t.array(t.f64, 3) });
const Scores = t.tensor({ dtype: 'f32', shape: [1, 8] });
const size = { width: 4, height: 4 };

export const Best = map(Scores, t.u32, ({ data }) => data.indexOf(Math.max(...data)));
export const steps = [fromIterable(t.u8, [1]), callback(t.u8, () => {}), merge(Scores)] as const;
export const Gather = gather(t.list(t.u32, Detections.max));
export const logs = { source: csvSource(Reading), sink: csvSink(Reading) };
export const Model = onnxModel({ model: 'a.onnx', inputs: { x: Scores }, outputs: { y: Scores } });
export const Declared = onnxModel({ model: 'a.onnx' });
export const Scan = rosType('sensor_msgs/msg/LaserScan');
export const emptyScan = Scan.create({});
export const ros = { scans: rosSubscriber(Scan), imu: rosPublisher(RosImu) };
export const images = {
  type: imageType(size),
  Detections,
  weights: new ImageConverter({ from: size }).weights(),
};

export function detector(graph: Graph) {
  return {
    video: graph.op(VideoFile, 'video', { path: 'a.mp4', ...size }),
    prepare: graph.op(NormalizeImage, 'prepare', { from: size, ...size }),
    model: graph.op(Model, 'model'),
    scans: graph.op(ros.scans, 'scans', { topic: '/scan' }),
    log: graph.op(logs.source, 'log', { path: 'a.csv' }),
  };
}
