import type * as Onnx from 'onnxruntime-web';
import { unavailable } from '../unavailable.js';

export type RuntimeName = 'native' | 'wasm';

export interface RuntimeDescription {
  name: RuntimeName;
  version: string;
  /** Why the native runtime, which is several times faster, is not in use. */
  fallbackReason?: string;
}

export interface Runtime extends RuntimeDescription {
  onnx: typeof Onnx;
}

/** Not a literal import, so that the project still compiles where npm has dropped this optional dependency. */
const NATIVE_PACKAGE: string = 'onnxruntime-node';

export async function loadRuntime(wanted?: RuntimeName): Promise<Runtime> {
  if (wanted === 'wasm') return loadWasm();
  try {
    return await loadNative();
  } catch (cause) {
    const code = (cause as NodeJS.ErrnoException).code;
    const problem = code === 'ERR_MODULE_NOT_FOUND' ? 'is not installed' : `does not load (${code ?? 'unknown cause'})`;
    const fallbackReason = `${NATIVE_PACKAGE} ${problem}`;
    if (wanted === 'native') throw unavailable(`${fallbackReason}.`, { cause });
    return { ...(await loadWasm()), fallbackReason };
  }
}

/** Which runtime the encoders use here. Loads no model. */
export async function describeRuntime(wanted?: RuntimeName): Promise<RuntimeDescription> {
  const { onnx: _, ...description } = await loadRuntime(wanted);
  return description;
}

async function loadNative(): Promise<Runtime> {
  // The native library reports usage to its vendor unless this is set before it starts.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const onnx: typeof Onnx = await import(NATIVE_PACKAGE);
  onnx.env.logLevel = 'fatal';
  return { name: 'native', version: onnx.env.versions.common, onnx };
}

async function loadWasm(): Promise<Runtime> {
  const onnx = await import('onnxruntime-web');
  onnx.env.logLevel = 'fatal';
  // Further threads are workers, each with its own heap, that live as long as the process.
  onnx.env.wasm.numThreads = 1;
  return { name: 'wasm', version: onnx.env.versions.common, onnx };
}
