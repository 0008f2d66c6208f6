import type { Audience } from '../../graph/knowledge.js';

export const INVITATION: Record<Audience, string> = {
  patient: 'Tell me what the problem looks and feels like, where it is and how long it has been there.',
  clinician: 'Give me the age, site, morphology, symptoms and course.',
};

export function writeSmallTalk(kind: 'greeting' | 'thanks' | 'about', audience: Audience): string {
  if (kind === 'thanks') return 'You’re welcome. Write again if anything changes.';
  const introduction =
    kind === 'greeting'
      ? 'Hello. I’m Curbside, and I help with questions about skin conditions.'
      : 'I’m Curbside, a computer program and not a clinician. I compare what you tell me with medical sources, suggest what it could be and how soon it should be seen, and show where each point comes from.';
  return `${introduction} ${INVITATION[audience]} You can add a photo, or ask about a condition by name.`;
}
