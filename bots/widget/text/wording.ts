import type { Reply, Urgency } from '../../../agent/reply.js';
import type { Audience } from '../client/api.js';

export const urgencyLabels: Record<Urgency, string> = {
  emergency: 'Emergency',
  urgent: 'Urgent: within a day',
  routine: 'Routine: see a clinician',
  'self-care': 'Self-care',
};

export const wording = {
  clinician: {
    headline: 'Talk a case through',
    lead: 'Describe the presentation and add a photo if you have one. You get a ranked differential, the questions that best narrow it, and sources you can check.',
    placeholder: 'Describe the case',
    differential: 'Differential',
    estimate: 'Uncalibrated estimates: read them as a ranking.',
    mustNotMiss: 'Must not miss',
    for: 'For',
    against: 'Against',
    examples: [
      '34-year-old with scaly plaques on both elbows for 6 months, and nail pitting.',
      '68-year-old with a hot, swollen, red lower leg for 2 days and a fever.',
      'How do I tell tinea corporis from nummular eczema?',
    ],
  },
  patient: {
    headline: 'What is bothering you?',
    lead: 'Describe your symptoms and add a photo if you have one. You will see what it could be, how soon to get care, and where that information comes from.',
    placeholder: 'Describe your symptoms',
    differential: 'What it could be',
    estimate: 'Possibilities only. A clinician can tell which applies.',
    mustNotMiss: 'Important to rule out',
    for: 'Fits',
    against: 'Does not fit',
    examples: [
      'I have had an itchy, ring-shaped rash on my arm for two weeks.',
      'A mole on my back has become darker and larger.',
      'My hands are dry, cracked and itchy since I started a cleaning job.',
    ],
  },
} satisfies Record<Audience, unknown>;

/** Patients never get a number. Clinicians never get 0% or 100%, which no estimate here can support. */
export function likelihood(probability: number, audience: Audience): string {
  if (audience === 'patient') {
    if (probability >= 0.4) return 'Closer match';
    return probability >= 0.1 ? 'Possible match' : 'Weaker match';
  }
  if (probability < 0.01) return '<1%';
  return probability > 0.99 ? '>99%' : `${Math.round(probability * 100)}%`;
}

export function findingLabel({ name, status }: Reply['findings'][number]): string {
  return status === 'absent' ? `no ${name}` : name;
}

export function duration(ms: number): string {
  return ms < 999.5 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function count(n: number, noun: string): string {
  return `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;
}
