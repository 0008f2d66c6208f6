import { create, type MessageInitShape, toBinary } from '@bufbuild/protobuf';
import {
  type AttributeProtoSchema,
  AttributeProto_AttributeType as AttributeType,
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as DataType,
  ModelProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
} from 'onnx-buf';
import { countValues, type Safetensors } from './safetensors.js';

export const WEIGHTS_FILE = 'weights.bin';
/** The first operator set with Gelu, and the file version that goes with it. */
const OPSET = 20n;
const IR_VERSION = 9n;

type Attribute = number | number[] | string | { float: number };

export interface GraphBuilder {
  hasWeight(name: string): boolean;
  /** Each of these adds a value to the graph and returns its name. A named dimension may be of any size. */
  input(name: string, type: 'float32' | 'int64', shape: (number | string)[]): string;
  weight(name: string): string;
  ints(...values: number[]): string;
  scalar(value: number): string;
  op(type: string, inputs: string[], attributes?: Record<string, Attribute>): string;
}

/** Writes a graph whose weights stay outside it: `WEIGHTS_FILE` must hold the returned tensors in order, as float32. */
export function buildGraph(source: Safetensors, describe: (graph: GraphBuilder) => string) {
  const node: MessageInitShape<typeof NodeProtoSchema>[] = [];
  const initializer: MessageInitShape<typeof TensorProtoSchema>[] = [];
  const input: ReturnType<typeof valueInfo>[] = [];
  const weights = new Set<string>();
  let offset = 0;

  function constant(tensor: MessageInitShape<typeof TensorProtoSchema>): string {
    const name = `constant${initializer.length}`;
    initializer.push(Object.assign(tensor, { name }));
    return name;
  }

  const result = describe({
    hasWeight: source.has,
    input(name, type, shape) {
      input.push(valueInfo(name, type === 'int64' ? DataType.INT64 : DataType.FLOAT, shape));
      return name;
    },
    weight(name) {
      if (weights.has(name)) return name;
      const shape = source.shape(name);
      const place = { location: WEIGHTS_FILE, offset, length: 4 * countValues(shape) };
      const externalData = Object.entries(place).map(([key, value]) => ({ key, value: String(value) }));
      const dims = shape.map(BigInt);
      initializer.push({ name, dims, dataType: DataType.FLOAT, dataLocation: DataLocation.EXTERNAL, externalData });
      weights.add(name);
      offset += place.length;
      return name;
    },
    ints: (...values) =>
      constant({ dataType: DataType.INT64, dims: [BigInt(values.length)], int64Data: values.map(BigInt) }),
    scalar: (value) => constant({ dataType: DataType.FLOAT, floatData: [value] }),
    op(opType, inputs, attributes = {}) {
      const name = `value${node.length}`;
      node.push({ opType, input: inputs, output: [name], attribute: Object.entries(attributes).map(toAttribute) });
      return name;
    },
  });

  node.push({ opType: 'Identity', input: [result], output: ['last_hidden_state'] });
  const output = [valueInfo('last_hidden_state', DataType.FLOAT, [1, 'tokens', 'width'])];
  const graph = { name: 'encoder', node, initializer, input, output };
  const model = create(ModelProtoSchema, { irVersion: IR_VERSION, opsetImport: [{ version: OPSET }], graph });
  return { bytes: toBinary(ModelProtoSchema, model), weights: [...weights] };
}

function toAttribute([name, value]: [string, Attribute]): MessageInitShape<typeof AttributeProtoSchema> {
  if (typeof value === 'number') return { name, type: AttributeType.INT, i: BigInt(value) };
  if (typeof value === 'string') return { name, type: AttributeType.STRING, s: Buffer.from(value) };
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value.map(BigInt) };
  return { name, type: AttributeType.FLOAT, f: value.float };
}

function valueInfo(name: string, elemType: DataType, shape: (number | string)[]) {
  const dim = shape.map((size) => ({
    value:
      typeof size === 'string'
        ? { case: 'dimParam' as const, value: size }
        : { case: 'dimValue' as const, value: BigInt(size) },
  }));
  return { name, type: { value: { case: 'tensorType' as const, value: { elemType, shape: { dim } } } } };
}
