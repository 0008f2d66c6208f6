import { z } from 'zod';
import type { ImageEncoder } from '../../../graph/encoders.js';
import { loadSharp } from '../../images/load-sharp.js';
import type { OpenEncoder } from './encoder-source.js';
import { fingerprint } from './files/fingerprint.js';
import { checked, type ModelContext, readJson } from './files/model-files.js';
import { assemble } from './onnx/assemble.js';
import { DINOV2_SIDE, dinov2Config, dinov2Graph } from './onnx/dinov2-graph.js';
import { findOnnx, type OnnxFile, type Output, openSession, pathsOf } from './onnx/session.js';
import { geometry, normalisation, type Preparation, pixelValues } from './pixel-values.js';
import { POOLINGS, tokensOf, unitVector } from './pooling.js';
import { sessionEncoder } from './session-encoder.js';
import { unavailable } from './unavailable.js';

/** Full precision first: quantising costs vision models more accuracy than it costs text models. */
const ONNX_FILES = ['onnx/vision_model.onnx', 'onnx/model.onnx', 'model.onnx', 'onnx/model_quantized.onnx'];
const PREPROCESSOR = 'preprocessor_config.json';
/** Raise it when a change to this code changes the vectors, so that stored ones are made afresh. */
const RECIPE = 1;

const anyObject = z.record(z.string(), z.unknown());

export async function openImageEncoder(context: ModelContext): Promise<OpenEncoder<ImageEncoder>> {
  const { file, sources, preparation } = await findModel(context);
  const id = `image-${await fingerprint(sources, [RECIPE, preparation], context)}`;
  const sharp = await loadSharp();
  const trial = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'tan' } })
    .png()
    .toBuffer();
  const session = await openSession(file, context);
  const dims = [1, 3, preparation.height, preparation.width];
  return sessionEncoder<Uint8Array>(session, {
    id,
    inputs: ['pixel_values'],
    outputs: ['image_embeds', 'last_hidden_state', 'pooler_output'],
    trial,
    async embedOne(picture, output) {
      return pool(await session.run({ pixel_values: { data: await pixelValues(picture, preparation), dims } }, output));
    },
  });
}

async function findModel(
  context: ModelContext,
): Promise<{ file: OnnxFile; sources: string[]; preparation: Preparation }> {
  const { files } = context;
  const config = await readJson(files, 'config.json', anyObject);
  const preprocessor = await readJson(files, PREPROCESSOR, anyObject);
  const colours = checked(PREPROCESSOR, normalisation, preprocessor ?? {});

  const weights = config?.model_type === 'dinov2' && (await files.find('model.safetensors'));
  if (weights) {
    const dinov2 = checked('config.json', dinov2Config, config);
    const file = await assemble(weights, (graph) => dinov2Graph(graph, dinov2), context);
    // The whole picture, not the model's usual central crop: a patient's photo need not have the lesion in the middle.
    const size = { width: DINOV2_SIDE, height: DINOV2_SIDE };
    return { file, sources: [weights], preparation: { ...size, resized: size, fit: 'fill', ...colours } };
  }

  const file = preprocessor && (await findOnnx(files, ONNX_FILES));
  if (!file) {
    throw unavailable(
      `it is neither DINOv2 in model.safetensors nor an ONNX model with a ${PREPROCESSOR}. Check the name.`,
    );
  }
  return {
    file,
    sources: pathsOf(file),
    preparation: { ...checked(PREPROCESSOR, geometry, preprocessor), ...colours },
  };
}

function pool({ data, dims }: Output): Float32Array {
  if (dims.length === 3) {
    // The class token joined to the mean patch token, as in DINOv2's own linear evaluation.
    const tokens = tokensOf({ data, dims });
    return unitVector(POOLINGS.cls_token(tokens), POOLINGS.mean_tokens(tokens.slice(1)));
  }
  if (dims.length === 4) {
    // A convolutional model's [1, channels, height, width], summed over the picture.
    const planes = tokensOf({ data, dims: [data.length / (dims[1] ?? 1)] });
    return unitVector(Float32Array.from(planes, (plane) => plane.reduce((total, value) => total + value, 0)));
  }
  return unitVector(data);
}
