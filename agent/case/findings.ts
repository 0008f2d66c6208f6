import type { Finding, Vocabulary } from '../../graph/vocabulary/vocabulary.js';
import type { CaseFindings } from './case-memory.js';

export interface Observed {
  finding: Finding;
  status: 'present' | 'absent';
}

/** Adds findings in order. Each replaces whatever it contradicts, which is how a correction takes effect. */
export function recordFindings(
  known: CaseFindings,
  observed: readonly Observed[],
  source: Omit<CaseFindings[string], 'status'>,
  vocabulary: Vocabulary,
): CaseFindings {
  const findings = { ...known };
  for (const { finding, status } of observed) {
    // "Not a child" says too little about age to keep.
    if (finding.group && status === 'absent') continue;
    for (const other of listFindings(findings, vocabulary)) {
      if (contradicts({ finding, status }, other, vocabulary)) delete findings[other.finding.id];
    }
    findings[finding.id] = { status, ...source };
  }
  return findings;
}

export function contradicts(a: Observed, b: Observed, vocabulary: Vocabulary): boolean {
  if (a.status !== b.status) {
    const [present, absent] = a.status === 'present' ? [a, b] : [b, a];
    return [present.finding.id, ...present.finding.ancestors].includes(absent.finding.id);
  }
  const memberOf = ({ finding }: Observed) =>
    [finding.id, ...finding.ancestors].map((id) => vocabulary.findings.get(id)).find((member) => member?.group);
  const [first, second] = [memberOf(a), memberOf(b)];
  return a.status === 'present' && !!first && first.group === second?.group && first !== second;
}

/** Leaves out ids that the vocabulary no longer has. */
export function listFindings(findings: CaseFindings, vocabulary: Vocabulary): Observed[] {
  return Object.entries(findings).flatMap(([id, { status }]) => {
    const finding = vocabulary.findings.get(id);
    return finding ? [{ finding, status }] : [];
  });
}

/** The ids of all that is present, said or implied. */
export function presentIds(observed: readonly Observed[]): Set<string> {
  return new Set(
    observed.flatMap(({ finding, status }) => (status === 'present' ? [finding.id, ...finding.ancestors] : [])),
  );
}

/** "Rash" and "spot" say that the complaint is of the skin, and nothing more. */
export const isGeneric = ({ id }: Finding): boolean => id === 'rash' || id === 'skin-lesion';

/** Patterns that can be said of anything: "multiple episodes", "on one side". */
const OF_ANYTHING = [
  'solitary',
  'multiple',
  'widespread',
  'localised',
  'symmetrical',
  'unilateral',
  'scattered',
  'large',
  'tiny',
  'over-6mm',
  'round',
];
const ALSO_OF_SKIN = ['itch', 'excess-sweating', 'slapped-cheeks'];

export function isOfSkin({ id, category, ancestors }: Finding): boolean {
  if (category === 'pattern') return !OF_ANYTHING.includes(id);
  return (
    ['lesion', 'colour', 'surface'].includes(category) || [id, ...ancestors].some((each) => ALSO_OF_SKIN.includes(each))
  );
}

/** Whether a finding describes the complaint, as opposed to the person or the circumstances. */
export function isDescriptive(finding: Finding): boolean {
  return !isGeneric(finding) && ['lesion', 'colour', 'surface', 'pattern', 'symptom'].includes(finding.category);
}

/** Whether anything is wrong, as opposed to who the person is and what they take. */
export const hasComplaint = (observed: readonly Observed[]): boolean =>
  observed.some(({ finding, status }) => status === 'present' && (isDescriptive(finding) || isGeneric(finding)));
