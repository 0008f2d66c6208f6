/** An evidence id, or what a model makes of one when it miscopies or invents it. */
const ID = String.raw`(?:e(?=[a-f]*\d)[\da-f]{5,10}|e[a-f]{7})`;
const MARK = String.raw`\[[^[\]\n]*\]`;
const LABEL = '(?:sources?|evidence|refs?|references?|citations?|ids?|see)';

const SOURCE_LIST = new RegExp(
  String.raw`^[ \t#*_]*(?:sources|references?|citations|footnotes|bibliography|source(?=\W*\n))[*_ ]*(?::.*|$)` +
    String.raw`(?:\n+[ \t]*(?:[-*+•[¹²³]|\d+[.)]).*)*`,
  'gim',
);
const HALF_BRACKETED = new RegExp(String.raw`${MARK}|\[\^?(${ID}|e?\d+)\b|\b(${ID}|e?\d+)\]`, 'gi');
const IN_PARENTHESES = new RegExp(
  String.raw`[({]\s*(?:${LABEL}:?\s*)?((?:(?:${MARK}|${ID}\b|e\d+\b)[,; ]*)+)[)}]`,
  'gi',
);
/** "(Smith et al., 2020)", "(Source: a website)", and a number that closes a sentence. */
const BORROWED_AUTHORITY =
  /\(((?:[Ss]ources?|[Rr]efs?|[Rr]eference)\b[:. ][^()\n]*|\p{Lu}[^()\n]{0,60}(?:et al\.?,?|,) (?:19|20)\d\d|\d{1,2}(?:, ?\d{1,2})*(?=\)(?:\.|$)))\)/gmu;

/** Takes out links, images and HTML, which no answer may hold. */
export function withoutMarkup(text: string): string {
  return text
    .replace(/\r|[\u00ad\u200b-\u200d\u2060\ufeff]/g, '')
    .replace(/<sup>\[?([^<>[\]]*)\]?<\/sup>/gi, '[$1]')
    .replace(/<(e[\da-f]{7})>/gi, '[$1]')
    .replace(/!\[[^\]]*\]\([^)]*\)|<\/?[a-z!][^<>]*>/gi, '')
    .replace(/\[(\^?e?[\da-f]{1,8})\]\([^)\s]*\)/gi, '[$1]')
    .replace(/\[([^[\]]*)\]\((?:[a-z]+:|www\.|[/#])[^)]*\)/gi, '$1')
    .replace(/\b(?:https?:\/\/|www\.)[^\s[\]]*[^\s.,;)[\]]/gi, '(link removed)');
}

/** Puts whatever a model means as a citation in square brackets, whether or not it is a real one. */
export function bracketCitations(text: string): string {
  return text
    .replace(/\\?[【［]|\\\[/g, '[')
    .replace(/\\?[】］]|\\\]/g, ']')
    .replace(/\[(\[[^[\]]*\])\]|`(\[[^[\]]*\])`/g, '$1$2')
    .replace(/(?<![\d\s]|\b[cm]?m)[⁰¹²³⁴-⁹]+/g, '[$&]')
    .replace(HALF_BRACKETED, (all, opened?: string, closed?: string) =>
      opened || closed ? `[${opened ?? closed}]` : all,
    )
    .replace(IN_PARENTHESES, (_, ids: string) => `[${ids.replace(/[[\]]/g, ' ').trim()}]`)
    .replace(BORROWED_AUTHORITY, (_, source: string) => `[${source.replace(/[[\]]/g, '')}]`)
    .replace(new RegExp(String.raw`${MARK}|\b(${ID})\b`, 'gi'), (all, bare?: string) => (bare ? `[${bare}]` : all))
    .replace(new RegExp(String.raw`\[${LABEL}:? *(?=${ID})`, 'gi'), '[')
    .replace(/\][,; ]+\[/g, '][');
}

/** A model's answer as inert Markdown, with each citation in one form, inside the sentence that it follows. */
export function normalise(answer: string): string {
  const prose = withoutMarkup(answer)
    .replace(SOURCE_LIST, '')
    .replace(/^[ \t]*\[\^[^\]\n]*\]:.*$/gm, '');
  return bracketCitations(prose)
    .replace(/\\*(<(?=\S)|&(?=#?\w+;))/g, '\\$1')
    .replace(/(?<=[\p{L}\d,]) *\n *(?=\p{Ll})/gu, ' ')
    .replace(new RegExp(String.raw`\s*\n[ \t]*(?:[-*] +|source: *)?((?:${MARK})+)[ .]*$`, 'gim'), ' $1')
    .replace(new RegExp(String.raw`([.!?]+["”')*]*)(?: +source:)?((?:[ \t]*${MARK})+)\.?`, 'gi'), '$2$1')
    .replace(/^#+[ \t]*(.*)$/gm, '**$1**');
}
