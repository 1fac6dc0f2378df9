import { Input, Output, t } from '@hsdk/graph';
import { bytesOf, createTensor, type DType, type Tensor } from '@hsdk/tensor';
import { z } from 'zod';
import { graph, relay, same } from './support.ts';

const Point = t.struct('Point', { x: t.f64, y: t.f64 });
const point = relay(Point);
const bytes = relay(t.tensor({ dtype: 'u8' }));
const Note = t.message('Note', { schema: z.object({ tags: z.array(z.string()) }) });

graph.addFlow(point.out, relay(t.struct('Point', { x: t.f64, y: t.f64 })).in);
graph.addFlow(bytes.out, relay(t.tensor()).in);
graph.addFlow(relay(Note).out, relay(Note).in);
// @ts-expect-error both are numbers, but of another kind
graph.addFlow(relay(t.u32).out, relay(t.f64).in);
// @ts-expect-error another name
graph.addFlow(point.out, relay(t.struct('Speed', { x: t.f64, y: t.f64 })).in);
// @ts-expect-error another field type
graph.addFlow(point.out, relay(t.struct('Point', { x: t.f64, y: t.f32 })).in);
// @ts-expect-error a field fewer
graph.addFlow(point.out, relay(t.struct('Point', { x: t.f64 })).in);
// @ts-expect-error a field more
graph.addFlow(relay(t.struct('Point', { x: t.f64 })).out, point.in);
// @ts-expect-error another length
graph.addFlow(relay(t.array(t.u8, 3)).out, relay(t.array(t.u8, 4)).in);
// @ts-expect-error another element
graph.addFlow(relay(t.array(t.u8, 3)).out, relay(t.array(t.i8, 3)).in);
// @ts-expect-error another dtype
graph.addFlow(bytes.out, relay(t.tensor({ dtype: 'f32' })).in);
// @ts-expect-error any dtype is not enough
graph.addFlow(relay(t.tensor()).out, bytes.in);
// @ts-expect-error a string is no message
graph.addFlow(relay(t.string).out, relay(t.message<string>('Text')).in);
// @ts-expect-error other data
graph.addFlow(relay(Note).out, relay(t.message<{ n: number }>('Note')).in);
// @ts-expect-error a struct holds fixed layouts only
t.struct('Named', { name: t.string });

// @ts-expect-error a missing field
new Output(Point).emit({ x: 1 });
// @ts-expect-error a number is no u64
new Output(t.u64).emit(1);
// @ts-expect-error only a tensor output lends
new Output(t.f64).allocateTensor().unwrap().data;

// @ts-expect-error a received struct is read-only
new Input(Point).receiveData().unwrap().x = 1;
// @ts-expect-error at every level
new Input(t.struct('Path', { at: t.array(Point, 2) })).receive().unwrap().data.at[0].x = 1;
// @ts-expect-error and so is a message
new Input(Note).receiveData().unwrap().tags.push('');
// @ts-expect-error and a map in one
new Input(t.message<Map<string, number>>('Counts')).receiveData().unwrap().set('a', 1);
new Input(t.local<{ open: boolean }>('Socket')).receiveData().unwrap().open = false;

const Frame = t.tensor({ dtype: 'u8', shape: [4, { max: 4 }] });
const frame = new Input(Frame).receiveData().unwrap();
const output = new Output(Frame);
const loan = output.allocateTensor().unwrap();
same<typeof loan.data, Uint8Array>();
loan.data.set(frame.data);
frame.clone().data[0] = 1;
bytesOf(frame.data);
frame.data satisfies Uint8Array;
for (const tensor of [loan, frame, frame.retain(), createTensor('u8', [4, 4])]) output.emit(tensor);
// @ts-expect-error other receivers share these bytes
frame.data[0] = 1;
// @ts-expect-error another dtype
output.emit(createTensor('f32', [4, 4]));

export function anyDType<D extends DType>(dtype: D): Tensor<D> {
  new Output(t.tensor({ dtype })).emit(createTensor(dtype, []));
  return new Input(t.tensor({ dtype })).receiveData().unwrap();
}
