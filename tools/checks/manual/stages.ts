import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { count, image, imu, writeBag } from '../../../packages/mcap/test/bags/write.ts';
import { zerosModel } from '../../../packages/onnx/test/models.ts';
import { type Need, needsData, needsGpu, needsProgram } from '../needs.ts';

/** What a page's programs need before they can run. */
export interface Stage {
  readonly need?: Need;
  /** Puts the files that they read into the current folder. */
  prepare?(): unknown;
}

const ffmpeg = needsProgram('ffmpeg');
const model = needsData('data/onnx/version-RFB-320.onnx');
const gpu = { need: needsGpu() };

const imuLog = {
  prepare: () =>
    writeFileSync(
      'imu.csv',
      'time_ms,Gyro X,Gyro Y,Gyro Z,ax,ay,az,T\n5,0.1,0.2,0.3,0,0,9.8,21.5\n',
    ),
};

function writeVideo(path = 'in.mp4'): void {
  const testCard = ['-f', 'lavfi', '-i', 'testsrc=size=64x48:rate=10:duration=0.3'];
  execFileSync(ffmpeg.path, ['-v', 'error', ...testCard, path]);
}

/** Models with the ports of a detector and of a classifier, which give nothing but zeros. */
function writeModels(): void {
  writeFileSync('yolo.onnx', zerosModel('images', [1, 3, 640, 640], 'output0', [1, 6, 20]));
  writeFileSync('breeds.onnx', zerosModel('image', [1, 3, 64, 64], 'scores', [1, 8]));
}

function writeMyBag(): Promise<unknown> {
  mkdirSync('my_bag');
  const turning = imu(1000n, { angular_velocity: { x: 0, y: 0, z: 0.5 } });
  return writeBag('my_bag/my_bag_0.mcap', [turning, image(2000n), count('/rosout', 3000n, 7)]);
}

/** By page. */
export const stages: Readonly<Record<string, Stage>> = {
  'docs/guide/cameras.md': {
    need: ffmpeg.missing ? ffmpeg : model,
    prepare() {
      writeVideo('people.mp4');
      symlinkSync(model.path, 'version-RFB-320.onnx');
    },
  },
  'docs/reference/bags.md': { prepare: writeMyBag },
  'docs/reference/csv.md': imuLog,
  'docs/reference/detection.md': { prepare: writeModels },
  'docs/reference/gpu.md': gpu,
  'docs/reference/inference.md': {
    need: model,
    prepare: () => symlinkSync(model.path, 'version-RFB-320.onnx'),
  },
  'docs/reference/video.md': { need: ffmpeg, prepare: writeVideo },
  'packages/csv/README.md': imuLog,
  'packages/mcap/README.md': { prepare: writeMyBag },
  'packages/video/README.md': { need: ffmpeg, prepare: writeVideo },
  'packages/webgpu/README.md': gpu,
};
