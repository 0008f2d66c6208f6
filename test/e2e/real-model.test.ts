import { expect, it, onTestFinished } from 'vitest';
import { picture } from '../agent/small-clinic.js';
import { openTestCurbside } from '../fakes/curbside.js';

const url = process.env.CURBSIDE_TEST_MODEL_URL;
/** A small model on a small machine can take minutes a call. */
const LIMIT_MS = 30 * 60_000;

// Any vision model will do. For SmolVLM under llama.cpp, pass `--chat-template-file test/e2e/tools.jinja`.
it('completes a photo consultation with a real model', { timeout: LIMIT_MS }, async ({ skip }) => {
  if (!url) return skip('CURBSIDE_TEST_MODEL_URL does not name an OpenAI-compatible server.');
  const curbside = await openTestCurbside({
    CURBSIDE_MODEL: process.env.CURBSIDE_TEST_MODEL ?? 'smolvlm',
    OPENAI_BASE_URL: url,
    CURBSIDE_MODEL_TIMEOUT: '300',
  });
  onTestFinished(curbside.discard);

  const reply = await curbside.ask({
    text: 'Itchy scaly red patches on both elbows for 3 months. What is it?',
    images: [{ file: await picture(200), role: 'current' }],
  });

  expect(reply.policy, reply.answer).toBe('model');
  expect(reply.images).toMatchObject([{ analysed: true }]);
  const numbers = [...reply.answer.matchAll(/\[([^\]]*)\]/g)].map(([, n]) => Number(n));
  expect(reply.citations.map(({ n }) => n)).toEqual(expect.arrayContaining(numbers));
  expect(reply.notices.some(({ code }) => code === 'uncited')).toBe(numbers.length === 0);
});
