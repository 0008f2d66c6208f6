import { type Reply, replySchema } from '../../../agent/reply.js';

const options = [
  { value: 'yes', label: 'Yes' },
  { value: 'no', label: 'No' },
];

/** Parsed by the server's schema, so that it cannot drift from what the server sends. */
export function sampleReply(change: Partial<Reply> = {}): Reply {
  return replySchema.parse({
    conversationId: 'c1',
    turn: 1,
    audience: 'clinician',
    answer: 'Érythème at 38 °C.',
    route: 'slow',
    policy: 'builtin',
    triage: { level: 'routine', reasons: [], assessed: true },
    differential: [],
    findings: [],
    followUps: [
      { id: 'itch', text: 'Does it itch?', why: 'It separates the first two.', options },
      { id: 'fever', text: 'Is there a fever?', why: 'It points to infection.', options },
    ],
    citations: [],
    images: [],
    measurements: [],
    notices: [],
    trace: [],
    usage: { modelCalls: 0, inputTokens: 0, outputTokens: 0, evidenceTokens: 0, ms: 1 },
    ...change,
  });
}
