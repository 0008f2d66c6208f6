import type { Citation } from '../../../agent/reply.js';
import { CitationButton, SourceKind } from './citation.js';
import { Icon } from './icon.js';

export function Sources({ citations }: { citations: Citation[] }) {
  if (citations.length === 0) return null;
  return (
    <section class="sources">
      <h3 class="section-title">Sources</h3>
      <ul>
        {citations.map((citation) => (
          <li key={citation.n}>
            <CitationButton citation={citation} class="source">
              <span class="source-number">{citation.n}</span>{' '}
              <span class="source-text">
                <span>
                  <span class="source-title">{citation.title}</span> <span class="hint">{citation.locator}</span>
                </span>{' '}
                <SourceKind citation={citation} />
              </span>
              <Icon name="chevron" />
            </CitationButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
