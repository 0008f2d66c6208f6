import { z } from 'zod';
import { type ModelFiles, readJson } from './files/model-files.js';
import { POOLINGS, type Pooling } from './pooling.js';
import { unavailable } from './unavailable.js';

/** What MiniLM was trained to read; used for any model that states no limit of its own. */
const DEFAULT_TOKENS = 256;

/** Newer sentence-transformers releases name the modes in one field, where older ones have a flag for each. */
const SHORT_NAMES: Record<string, string> = { cls: 'cls_token', max: 'max_tokens', mean: 'mean_tokens' };

const anyObject = z.record(z.string(), z.unknown());

export async function readTokenLimit(files: ModelFiles, ceilings: unknown[]): Promise<number> {
  const schema = z.object({ max_seq_length: z.int().min(3).nullish() });
  const stated = (await readJson(files, 'sentence_bert_config.json', schema))?.max_seq_length;
  return Math.min(stated ?? DEFAULT_TOKENS, ...ceilings.filter((value) => typeof value === 'number'));
}

export async function readPooling(files: ModelFiles): Promise<Pooling[]> {
  const config = await readJson(files, '1_Pooling/config.json', anyObject);
  if (!config) return ['mean_tokens'];
  const flagged = Object.keys(config).flatMap(
    (key) => (config[key] === true && /^pooling_mode_(.+)/.exec(key)?.[1]) || [],
  );
  const named = [config.pooling_mode ?? []].flat().map((name) => SHORT_NAMES[String(name)] ?? String(name));
  const asked = named.length > 0 ? named : flagged;
  const known = (Object.keys(POOLINGS) as Pooling[]).filter((name) => asked.includes(name));
  if (known.length === 0 || known.length < asked.length) {
    throw unavailable(`its pooling (${asked.join(', ') || 'none'}) is not supported.`);
  }
  return known;
}

/** The steps after pooling, such as a dense layer, without which the model's vectors would be wrong. */
export async function readFurtherSteps(files: ModelFiles): Promise<string[]> {
  const modules = (await readJson(files, 'modules.json', z.array(z.object({ type: z.string() })))) ?? [];
  return modules.map(({ type }) => type).filter((type) => !/\.(Transformer|Pooling|Normalize)$/.test(type));
}
