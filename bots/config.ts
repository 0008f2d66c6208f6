import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { CurbsideError } from '../graph/error.js';

const folders = envPaths('curbside', { suffix: '' });
const text = z.string().optional();
const url = z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional();
const keys = z
  .string()
  .default('')
  .transform((list) =>
    list
      .split(',')
      .map((key) => key.trim())
      .filter(Boolean),
  )
  // Any other key could never be sent in an Authorization header, and would lock everyone out.
  .refine((list) => list.every((key) => /^[!-~]+$/.test(key)), 'must be ASCII keys with no spaces, between commas');
const flag = (initial: boolean) => z.stringbool({ error: 'must be on or off' }).default(initial);
const whole = (least: number, most: number) => {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int(error).min(least, error).max(most, error);
};

const settings = z.object({
  CURBSIDE_DATA_DIR: z.string().default(folders.data),
  CURBSIDE_CACHE_DIR: z.string().default(folders.cache),
  CURBSIDE_STARTER: flag(true),
  HOST: z.string().default('127.0.0.1'),
  PORT: whole(0, 65_535).default(3000),
  CURBSIDE_API_KEYS: keys,
  CURBSIDE_PATIENT_API_KEYS: keys,
  CURBSIDE_MODEL: text,
  OPENAI_BASE_URL: url,
  OPENAI_API_KEY: text,
  CURBSIDE_MODEL_CONTEXT: whole(2048, 10_000_000).optional(),
  CURBSIDE_MODEL_TIMEOUT: whole(1, 300).default(180),
  CURBSIDE_TEXT_ENCODER: text,
  CURBSIDE_IMAGE_ENCODER: text,
  HF_ENDPOINT: url,
  HF_TOKEN: text,
  HF_HUB_OFFLINE: flag(false),
});

export type Config = ReturnType<typeof readConfig>;

/** The one reader of settings. An empty value counts as unset. */
export function readConfig(environment: Record<string, string | undefined>) {
  const given = Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const result = settings.safeParse(Object.fromEntries(given));
  if (!result.success) {
    throw new CurbsideError(
      'invalid-config',
      result.error.issues.map(({ path, message }) => `${path.join('.')} ${message}.`).join(' '),
    );
  }
  const env = result.data;
  return {
    dataDir: resolve(env.CURBSIDE_DATA_DIR),
    starter: env.CURBSIDE_STARTER,
    host: env.HOST,
    port: env.PORT,
    keys: { clinician: env.CURBSIDE_API_KEYS, patient: env.CURBSIDE_PATIENT_API_KEYS },
    model: env.CURBSIDE_MODEL
      ? {
          model: env.CURBSIDE_MODEL,
          baseUrl: env.OPENAI_BASE_URL,
          apiKey: env.OPENAI_API_KEY,
          contextTokens: env.CURBSIDE_MODEL_CONTEXT,
          timeoutMs: env.CURBSIDE_MODEL_TIMEOUT * 1000,
        }
      : undefined,
    encoders: {
      text: env.CURBSIDE_TEXT_ENCODER,
      image: env.CURBSIDE_IMAGE_ENCODER,
      cacheDir: join(resolve(env.CURBSIDE_CACHE_DIR), 'models'),
      hubUrl: env.HF_ENDPOINT,
      hubToken: env.HF_TOKEN,
      offline: env.HF_HUB_OFFLINE,
    },
  };
}

/** LangChain uploads prompts and photos when any of these is set, perhaps for another program on the same machine. */
export function switchOffTracing(environment: Record<string, string | undefined>): void {
  for (const name of Object.keys(environment)) {
    if (/^LANG(?:SMITH|CHAIN)_(?:TRACING|GATEWAY|VERBOSE|OTEL)/.test(name)) delete environment[name];
  }
}
