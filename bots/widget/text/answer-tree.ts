import MarkdownIt, { type StateInline, type Token } from 'markdown-it';

export type AnswerNode = string | AnswerCitation | AnswerElement;

export interface AnswerCitation {
  citation: number;
  /** The word before it, which stays on its line so that the number is seen to belong to it. */
  lead: string;
  /** The punctuation that follows. A line may break after a button, which would strand it. */
  tail: string;
}

export interface AnswerElement {
  tag: string;
  children: AnswerNode[];
  /** The first number of an ordered list. */
  start?: number;
  /** A paragraph wholly in italics: a notice about the reply's limits. */
  note?: true;
}

const TAGS = new Set('p em strong s ul ol li blockquote table thead tbody tr th td'.split(' '));

const markdown = new MarkdownIt({ html: false, linkify: false, breaks: true });
markdown.disable(['link', 'image', 'autolink', 'reference']);
markdown.inline.ruler.push('citation', readCitation);

/** Parses an answer to a tree of known tags with no attributes, so that no text is ever handed to the page as HTML. */
export function answerTree(answer: string, citations: number[]): AnswerNode[] {
  return build(markdown.parse(answer, { citations }));
}

/** A number with no citation behind it stays text. */
function readCitation(state: StateInline, silent: boolean): boolean {
  const match = /^\[(\d+(?:, ?\d+)*)\]([.,;:)]*)/.exec(state.src.slice(state.pos, state.posMax));
  const numbers = match?.[1]?.split(',').map(Number);
  const known = state.env.citations as number[];
  if (!match || !numbers?.every((n) => known.includes(n))) return false;
  if (!silent) {
    for (const [index, citation] of numbers.entries()) {
      const tail = index === numbers.length - 1 ? match[2] : '';
      state.push('citation', '', 0).meta = { citation, tail };
    }
  }
  state.pos += match[0].length;
  return true;
}

function build(tokens: Token[]): AnswerNode[] {
  const root: AnswerElement = { tag: '', children: [] };
  const open = [root];
  for (const token of tokens) {
    const parent = open.at(-1) ?? root;
    if (token.hidden) continue;
    if (token.nesting === 1) {
      const element: AnswerElement = { tag: tagOf(token), children: [] };
      if (token.attrGet('start') !== null) element.start = Number(token.attrGet('start'));
      parent.children.push(element);
      open.push(element);
    } else if (token.nesting === -1) {
      if (parent.tag === 'p' && open.length === 2 && isWhollyItalic(parent)) parent.note = true;
      open.pop();
    } else {
      for (const leaf of leaves(token)) append(parent.children, leaf);
    }
  }
  return root.children;
}

function append(siblings: AnswerNode[], node: AnswerNode): void {
  const before = siblings.at(-1);
  if (typeof before === 'string' && typeof node !== 'string' && 'citation' in node && !node.lead) {
    node.lead = /\S{0,20} ?$/u.exec(before)?.[0] ?? '';
    siblings[siblings.length - 1] = before.slice(0, before.length - node.lead.length);
  }
  siblings.push(node);
}

/** Every heading sits one level below the reply's own. */
function tagOf(token: Token): string {
  if (token.type === 'heading_open') return 'h3';
  return TAGS.has(token.tag) ? token.tag : 'span';
}

function leaves(token: Token): AnswerNode[] {
  switch (token.type) {
    case 'inline':
      return build(token.children ?? []);
    case 'citation':
      return [{ citation: Number(token.meta?.citation), lead: '', tail: String(token.meta?.tail) }];
    case 'softbreak':
    case 'hardbreak':
      return [{ tag: 'br', children: [] }];
    case 'hr':
      return [{ tag: 'hr', children: [] }];
    case 'code_inline':
      return [{ tag: 'code', children: [token.content] }];
    case 'code_block':
    case 'fence':
      return [{ tag: 'pre', children: [token.content] }];
    default:
      return token.content ? [token.content] : [];
  }
}

function isWhollyItalic({ children }: AnswerElement): boolean {
  return children.every((node) =>
    typeof node === 'string' ? node.trim() === '' : 'tag' in node && (node.tag === 'em' || node.tag === 'br'),
  );
}
