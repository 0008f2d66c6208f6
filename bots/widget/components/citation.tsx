import type { Citation } from '../../../agent/reply.js';
import { webLink } from '../text/web-link.js';
import { Icon } from './icon.js';
import { SheetButton } from './sheet.js';

export function CitationMark({ n, citations }: { n: number; citations: Citation[] }) {
  const citation = citations.find((each) => each.n === n);
  if (!citation) return null;
  const title = `Source ${n}: ${citation.title}`;
  const link = webLink(citation.url);
  return (
    <SheetButton title={title} variant="popover" button={{ class: 'cite', label: title, content: n }}>
      <SourceKind citation={citation} />
      <blockquote class="quote" dir="auto">
        {citation.quote}
      </blockquote>
      <div class="provenance">
        {citation.locator && <p class="hint locator">{citation.locator}</p>}
        {citation.credit && citation.kind !== 'starter' && <p class="hint credit">{citation.credit}</p>}
        {link && (
          <a class="source-link" href={link.href} target="_blank" rel="noopener noreferrer">
            Open at {link.hostname}
            <span class="visually-hidden"> (new tab)</span>
            <Icon name="external" />
          </a>
        )}
      </div>
    </SheetButton>
  );
}

export function SourceKind({ citation }: { citation: Citation }) {
  return <span class={`source-kind kind-${citation.kind}`}>{citation.kindLabel}</span>;
}
