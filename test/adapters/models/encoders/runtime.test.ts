import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createEncoders, describeRuntime } from '../../../../adapters/models/encoders/create-encoders.js';
import { countingModel, writeFolder } from './tiny-models.js';

const atImport = vi.hoisted(() => ({ telemetryOff: undefined as string | undefined }));

vi.mock('onnxruntime-node', () => {
  atImport.telemetryOff = process.env.ORT_DISABLE_TELEMETRY;
  throw new Error('The native library is missing.');
});

describe('without the native runtime', () => {
  it('says that WebAssembly is in use, and why', async () => {
    expect(await describeRuntime()).toMatchObject({
      name: 'wasm',
      fallbackReason: expect.stringContaining('onnxruntime-node'),
    });
    await expect(describeRuntime('native')).rejects.toMatchObject({ code: 'encoder-unavailable' });
  });

  it('had switched telemetry off before it tried', async () => {
    await describeRuntime();
    expect(atImport.telemetryOff).toBe('1');
  });

  it('still embeds', async () => {
    const folder = await writeFolder(await mkdtemp(join(tmpdir(), 'curbside-models-')), countingModel());
    const encoders = createEncoders({ text: folder, cacheDir: folder });
    onTestFinished(() => encoders.close().then(() => rm(folder, { recursive: true })));
    const [vector] = await (await encoders.text.load()).embed(['red rash']);
    expect([...(vector ?? [])]).toEqual([0, 0.5, 0.5, 0, 0.5, 0.5]);
  });
});
