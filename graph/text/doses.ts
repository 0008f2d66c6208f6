const DOSE =
  /(?<![\p{L}\d.,])(\d[\d.,]{0,8}(?:\s?(?:-|–|to)\s?\d[\d.,]{0,8})?)[\s-]?(mg|mcg|[µμu]g|g|gm|grams?|(?:milli|micro)grams?|ml|millilit(?:re|er)s?|iu|(?:million )?units?|mmol|meq)(\/(?:kg|m2|m²))?(?![\p{L}])(?!\/[dm]?l\b)/giu;

/** Amounts of a medicine, such as "500 mg" or "0.5-1 mg/kg". Concentrations in blood ("mg/dL") are not doses. */
export function findDoses(text: string): { amount: string; unit: string }[] {
  return [...text.matchAll(DOSE)].map(([, amount = '', unit = '', per = '']) => ({
    amount,
    unit: (unit + per).toLowerCase(),
  }));
}
