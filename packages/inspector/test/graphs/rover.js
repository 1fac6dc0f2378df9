// A made-up rover, which is the pipeline in docs/inspector.png: a camera and an IMU, a detector
// that is too slow for the camera, and a GPS whose stamps are from another clock.
import {
  Contract,
  drainAll,
  Graph,
  hz,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onClock,
  onEach,
  Param,
  RealtimeClock,
  skip,
  t,
} from '@hsdk/graph';
import { z } from 'zod';

const [height, width] = [180, 320];
const Image = t.tensor({ dtype: 'u8', shape: [height, width, 3] });
const Rates = t.struct('Rates', { x: t.f32, y: t.f32, z: t.f32 });
const Attitude = t.struct('Attitude', { roll: t.f32, pitch: t.f32, yaw: t.f32 });
const Place = t.struct('Place', { x: t.f32, y: t.f32 });

class Camera extends Operator {
  frame = new Output(Image);
  password = new Param(z.string(), { default: 'open-sesame', mutable: 'restart', sensitive: true });
  contract() {
    return new Contract().trigger(onClock({ rate: hz(30) }));
  }
  compute({ activationTime }) {
    const loan = this.frame.allocateTensor().unwrap();
    const { data } = loan;
    const ballX = 160 + 90 * Math.sin(activationTime / 1e9);
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at += 3) {
        const onBall = (x - ballX) ** 2 + (y - 120) ** 2 < 400;
        data[at] = onBall ? 240 : y < 90 ? 110 + y : 70;
        data[at + 1] = onBall ? 110 : y < 90 ? 160 + y / 2 : 200 - y / 2;
        data[at + 2] = onBall ? 30 : y < 90 ? 235 : 80;
      }
    }
    return this.frame.emit(loan);
  }
}

class Imu extends Operator {
  gyro = new Output(Rates);
  contract() {
    return new Contract().trigger(onClock({ rate: hz(200) }));
  }
  compute({ activationTime }) {
    const wave = (speed) => Math.cos((speed * activationTime) / 1e9) + Math.random() - 0.5;
    return this.gyro.emit({ x: wave(2), y: wave(3.1), z: wave(0.9) });
  }
}

class Gps extends Operator {
  fix = new Output(Place);
  contract() {
    return new Contract().trigger(onClock({ rate: hz(10) }));
  }
  compute({ activationTime }) {
    return this.fix.emit({ x: 3, y: 4 }, activationTime - ms(2000));
  }
}

class Detect extends Operator {
  frame = new Input(Image);
  ball = new Output(Place);
  async compute() {
    const { data } = this.frame.receiveData().unwrap();
    const pixel = data.findIndex((value, at) => at % 3 === 0 && value === 240) / 3;
    await new Promise((resolve) => setTimeout(resolve, 45));
    return this.ball.emit({ x: pixel % width, y: Math.floor(pixel / width) });
  }
}

class Fuse extends Operator {
  frame = new Input(Image);
  gyro = new Input(Rates);
  ball = new Input(Place);
  attitude = new Output(Attitude);
  gain = new Param(z.number().min(0).max(1), { default: 0.98, mutable: 'runtime' });
  angles = { roll: 0, pitch: 0, yaw: 0 };
  contract() {
    return new Contract()
      .trigger(onEach(this.frame))
      .input(this.gyro, drainAll())
      .input(this.ball, latestWithin({ maxAge: ms(500) }));
  }
  compute() {
    const { angles } = this;
    for (const key in angles) angles[key] *= this.gain.value;
    for (const { x, y, z } of this.gyro.receiveBatch().unwrap()) {
      angles.roll += x / 200;
      angles.pitch += y / 200;
      angles.yaw += z / 200;
    }
    return this.attitude.emit(angles);
  }
}

class Locate extends Operator {
  attitude = new Input(Attitude);
  fix = new Input(Place);
  place = new Output(Place);
  contract() {
    return new Contract()
      .trigger(onEach(this.attitude))
      .input(this.fix, latestWithin({ maxAge: ms(200) }))
      .onMissing(this.fix, skip());
  }
  compute() {
    return this.place.emit(this.fix.receiveData().unwrap());
  }
}

class Sink extends Operator {
  constructor(type) {
    super();
    this.in = new Input(type);
  }
  compute() {}
}

class Navigation extends Graph {
  attitude = new Input(Attitude);
  fix = new Input(Place);
  compose() {
    this.setDefaultClock(this.importClock('clock'));
    const locate = this.op(Locate, 'locate');
    this.exportInput(this.attitude, locate.attitude);
    this.exportInput(this.fix, locate.fix);
    this.addFlow(locate.place, this.op(Sink, 'map', Place).in);
  }
}

export default function rover() {
  const graph = new Graph('rover');
  const clock = graph.addClock('clock', new RealtimeClock());
  graph.setDefaultClock(clock);
  const camera = graph.op(Camera, 'camera');
  const detect = graph.op(Detect, 'detect');
  const fuse = graph.op(Fuse, 'fuse');
  const navigation = graph.embed(Navigation, 'nav');
  graph.bindClock(navigation, 'clock', clock);
  graph.addFlow(camera.frame, detect.frame, { queuePolicy: 'dropOldest', queueDepth: 1 });
  graph.addFlow(camera.frame, fuse.frame);
  graph.addFlow(graph.op(Imu, 'imu').gyro, fuse.gyro);
  graph.addFlow(detect.ball, fuse.ball);
  graph.addFlow(fuse.attitude, graph.op(Sink, 'gimbal', Attitude).in);
  graph.addFlow(fuse.attitude, navigation.attitude);
  graph.addFlow(graph.op(Gps, 'gps').fix, navigation.fix);
  graph.partition('vision', [detect]);
  return graph;
}
