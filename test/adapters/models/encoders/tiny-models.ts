import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { create, toBinary } from '@bufbuild/protobuf';
import { ModelProtoSchema } from 'onnx-buf';

export type Files = Record<string, Buffer>;

export const json = (value: unknown) => Buffer.from(JSON.stringify(value));

export async function writeFolder(folder: string, files: Files): Promise<string> {
  for (const [name, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes);
  }
  return folder;
}

function onnx(input: string, elemType: number, output: string, node: object, initializer: object[] = []): Buffer {
  const value = (name: string, type: number) => ({
    name,
    type: { value: { case: 'tensorType' as const, value: { elemType: type } } },
  });
  const graph = {
    name: 'tiny',
    node: [{ ...node, output: [output] }],
    initializer,
    input: [value(input, elemType)],
    output: [value(output, 1)],
  };
  return Buffer.from(
    toBinary(ModelProtoSchema, create(ModelProtoSchema, { irVersion: 9n, opsetImport: [{ version: 20n }], graph })),
  );
}

const WORDS = ['[UNK]', '[CLS]', '[SEP]', 'a', 'red', 'rash'];

/** A text model in which each token is its own axis: [UNK], [CLS], [SEP], a, red, rash. */
export function countingModel(): Files {
  const floatData = WORDS.flatMap((_, row) => WORDS.map((__, column) => Number(row === column)));
  const table = { name: 'table', dataType: 1, dims: [6n, 6n], floatData };
  const vocab = Object.fromEntries(WORDS.map((word, id) => [word, id]));
  return {
    'model.onnx': onnx('input_ids', 7, 'last_hidden_state', { opType: 'Gather', input: ['table', 'input_ids'] }, [
      table,
    ]),
    'tokenizer.json': json({
      added_tokens: [],
      normalizer: null,
      decoder: null,
      pre_tokenizer: { type: 'BertPreTokenizer' },
      post_processor: { type: 'BertProcessing', cls: ['[CLS]', 1], sep: ['[SEP]', 2] },
      model: { type: 'WordPiece', unk_token: '[UNK]', continuing_subword_prefix: '##', vocab },
    }),
  };
}

/** An image model whose vector is the picture's mean colour. */
export function colourModel(preprocessor: object, output = 'pooler_output'): Files {
  return {
    'onnx/model.onnx': onnx('pixel_values', 1, output, { opType: 'GlobalAveragePool', input: ['pixel_values'] }),
    'preprocessor_config.json': json({ do_normalize: false, ...preprocessor }),
  };
}

export function safetensors(
  tensors: Record<string, { dtype: string; shape: number[]; data: ArrayBufferView }>,
): Buffer {
  let at = 0;
  const entries = Object.entries(tensors).map(([name, { dtype, shape, data }]) => {
    at += data.byteLength;
    return [name, { dtype, shape, data_offsets: [at - data.byteLength, at] }];
  });
  const header = json(Object.fromEntries(entries));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(header.length));
  return Buffer.concat([length, header, ...Object.values(tensors).map(({ data }) => Buffer.from(data.buffer))]);
}
