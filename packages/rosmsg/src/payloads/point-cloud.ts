import { describeValue } from '@hsdk/diagnostics';
import { type Output, type TensorType, t } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import type { Tensor } from '@hsdk/tensor';
import { messageOf } from '../cdr/cursor.ts';
import { fieldsReader } from '../cdr/decoder.ts';
import { InPlaceCdrReader } from '../cdr/reader.ts';
import type { CommonMessage } from '../definitions/common.ts';
import { rosType } from './message.ts';
import { checkSize, invalidType, type RosPayload, withCodec } from './payload.ts';

/** Which numbers of a point cloud its tensor holds. */
export interface RosPointCloudOptions<D extends 'f32' | 'f64' = 'f32' | 'f64'> {
  /** The most points in one cloud. */
  readonly maxPoints: number;
  /** The fields of a point, which become the columns; `['x', 'y', 'z']` unless given. */
  readonly fields?: readonly string[];
  /** `'f32'` unless given. `'f64'` holds every field exactly, such as a time for each point. */
  readonly dtype?: D;
}

type Cloud = CommonMessage<'sensor_msgs/msg/PointCloud2'>;
type Get = (view: DataView, at: number, isLittle: boolean) => number;

const [FLOAT32, FLOAT64] = [7, 8];
const getUint32: Get = (view, at, isLittle) => view.getUint32(at, isLittle);

/** By `PointField`'s `datatype`. */
const datatypes: readonly (readonly [size: number, get: Get] | undefined)[] = [
  undefined,
  [1, (view, at) => view.getInt8(at)],
  [1, (view, at) => view.getUint8(at)],
  [2, (view, at, isLittle) => view.getInt16(at, isLittle)],
  [2, (view, at, isLittle) => view.getUint16(at, isLittle)],
  [4, (view, at, isLittle) => view.getInt32(at, isLittle)],
  [4, getUint32],
  [4, (view, at, isLittle) => view.getFloat32(at, isLittle)],
  [8, (view, at, isLittle) => view.getFloat64(at, isLittle)],
];

interface Column {
  readonly offset: number;
  readonly datatype: number;
  readonly get: Get;
}

function columnOf(cloud: Cloud, name: string): Column {
  const field = cloud.fields.find((it) => it.name === name);
  if (field === undefined) {
    const names = cloud.fields.slice(0, 20).map((it) => it.name.slice(0, 40));
    throw new Error(`its points have no field ${name}, but ${names.join(', ') || 'none'}`);
  }
  const { offset, datatype, count } = field;
  const [size, get] = datatypes[datatype] ?? [];
  if (!size || !get || count > 1) throw new Error(`its field ${name} is not one number`);
  if (offset + size > cloud.point_step) throw new Error(`its field ${name} lies outside its point`);
  return { offset, datatype, get };
}

/** Some drivers leave `row_step` at zero. */
function rowStepOf({ row_step, width, point_step }: Cloud): number {
  return row_step || width * point_step;
}

function checkCloud(cloud: Cloud, maxPoints: number): void {
  const { height, width, point_step, data } = cloud;
  if (height * width > maxPoints) {
    throw new Error(`it has ${height * width} points, past a maxPoints of ${maxPoints}`);
  }
  const rowBytes = width * point_step;
  const step = rowStepOf(cloud);
  if ((height > 1 && step < rowBytes) || data.length < (height - 1) * step + rowBytes) {
    throw new Error(
      `${data.length} bytes in rows of ${step} are no cloud of ${width} by ${height}`,
    );
  }
}

function copyColumns(
  cloud: Cloud,
  columns: readonly Column[],
  to: Float32Array | Float64Array,
): void {
  const { height, width, point_step } = cloud;
  const { view } = messageOf(cloud.data);
  const isLittle = !cloud.is_bigendian;
  const step = rowStepOf(cloud);
  for (const [first, column] of columns.entries()) {
    // A colour is packed into a float, whose bits a conversion would change if it is a NaN.
    const isExact = column.datatype === FLOAT32 && to instanceof Float32Array;
    const target = isExact ? new Uint32Array(to.buffer, to.byteOffset, to.length) : to;
    const get = isExact ? getUint32 : column.get;
    let index = first;
    for (let row = 0; row < height; row++) {
      let at = row * step + column.offset;
      for (let left = width; left > 0; left--) {
        target[index] = get(view, at, isLittle);
        index += columns.length;
        at += point_step;
      }
    }
  }
}

/** `sensor_msgs/PointCloud2` as a tensor of `[points, fields]`. An organized cloud comes row by row. */
export function rosPointCloud<D extends 'f32' | 'f64' = 'f32'>(
  options: RosPointCloudOptions<D>,
): TensorType<D> & Pick<RosPayload, 'ros'> {
  checkOptions('rosPointCloud()', options, ['maxPoints', 'fields', 'dtype']);
  const { maxPoints, fields = ['x', 'y', 'z'], dtype = 'f32' as D } = options;
  checkSize('maxPoints of rosPointCloud()', maxPoints);
  if (dtype !== 'f32' && dtype !== 'f64') {
    throw invalidType(
      `the dtype of rosPointCloud() is ${describeValue(dtype)}; use 'f32' or 'f64'`,
    );
  }
  const names: string[] = Array.isArray(fields) ? [...fields] : [];
  if (
    names.length === 0 ||
    names.some((it, at) => typeof it !== 'string' || names.indexOf(it) < at)
  ) {
    throw invalidType(
      "the fields of rosPointCloud() must be distinct names, as in ['x', 'y', 'z']",
    );
  }
  const message = rosType('sensor_msgs/msg/PointCloud2');
  const [size, datatype] = dtype === 'f32' ? [4, FLOAT32] : [8, FLOAT64];
  const written = names.map((name, index) => ({ name, offset: index * size, datatype, count: 1 }));

  return withCodec(t.tensor({ dtype, shape: [{ max: maxPoints }, names.length] }), {
    message,
    reader(output) {
      const read = fieldsReader(message.definitions.root, message.definitions);
      return (bytes) => {
        const cloud = read(new InPlaceCdrReader(bytes)) as Cloud;
        const points = cloud.height * cloud.width;
        if (points > 0) checkCloud(cloud, maxPoints);
        const columns = points > 0 ? names.map((name) => columnOf(cloud, name)) : [];
        const loan = (output as Output<TensorType<'f32' | 'f64'>>)
          .allocateTensor([points, names.length])
          .unwrap();
        copyColumns(cloud, columns, loan.data);
        return loan;
      };
    },
    write(cdr, value, header) {
      const { shape, data } = value as Tensor<'f32' | 'f64'>;
      const cloud: Cloud = {
        header,
        height: 1,
        width: shape[0],
        fields: written,
        is_bigendian: false,
        point_step: size * names.length,
        row_step: data.byteLength,
        data: new Uint8Array(data.buffer, data.byteOffset, data.byteLength),
        // Not known without a look at each point, and a reader must then allow for NaNs.
        is_dense: false,
      };
      message.ros.write(cdr, cloud, header);
    },
  });
}
