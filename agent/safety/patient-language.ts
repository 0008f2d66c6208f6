import { findDoses } from '../../graph/text/doses.js';

const COUNT = '(?:\\d+|one|two|three|four|half an?)';
const REGIMEN = new RegExp(
  `\\b${COUNT} (?:tablet|pill|capsule|puff|teaspoon|spoonful|drop|dose)s?\\b|\\b(?:once|twice|${COUNT} times) (?:a |per |each )?(?:day|daily|week|weekly|night)\\b|\\bevery ${COUNT}(?:(?:-| to )${COUNT})? hours\\b`,
  'i',
);
const PERCENTAGE = /[%％]|\bper ?cent\b/i;
const REASSURANCE =
  /\b(?:benign|harmless|non-?cancerous|non-?malignant|nothing (?:serious|to (?:worry|be (?:worried|concerned)))|no (?:need|reason|cause) (?:to worry|for (?:concern|alarm|worry)|to see)|(?:don['’]t|do not) (?:need to )?worry)\b|(?:\bnot|n['’]t|\bunlikely to be) (?:look like |be )?(?:an? )?(?:skin )?(?:cancer|cancerous|malignant|melanoma|dangerous|serious)\b/i;

/** Patients are given no doses, no percentages and no "it is benign", in an answer or in a quote. */
export function isFitForPatients(text: string): boolean {
  return findDoses(text).length === 0 && !REGIMEN.test(text) && !PERCENTAGE.test(text) && !REASSURANCE.test(text);
}
