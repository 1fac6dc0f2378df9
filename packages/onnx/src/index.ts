export type { InferenceSession } from 'onnxruntime-node';
export type { Axes } from './declared-ports.ts';
export type { OnnxModelOptions, OnnxOperator } from './operator.ts';
export { onnxModel } from './operator.ts';
export type { TensorTypes } from './ports.ts';
export type { Provider } from './session.ts';
