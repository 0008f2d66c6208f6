import { z } from 'zod';
import type { ReferenceImage } from '../../graph/knowledge.js';
import { NOT_COMPARED, readPhoto } from '../photos.js';
import type { Turn } from '../turn.js';
import { counted, defineProbe, type ProbeResult, pageArg, pageOf, refusal } from './probe.js';

const PAGE = 5;
type Found = ReferenceImage & { similarity?: number };

export const searchImage = defineProbe({
  name: 'search_image',
  description:
    'Labelled reference images that look like a photo of this conversation, or that show a condition. Labels are leads, not proof.',
  progress: 'Comparing with reference images',
  schema: z.object({ imageId: z.string().optional(), text: z.string().optional(), page: pageArg }),
  async run({ imageId, text, page = 1 }, turn) {
    if (imageId) {
      const { outcome, neighbours } = await readPhoto(turn, imageId);
      if (outcome === 'unknown-photo') return refusal('no photo of this conversation has that id.');
      if (outcome === 'compared') return present(neighbours.slice((page - 1) * PAGE), page);
      return {
        text: NOT_COMPARED[outcome],
        summary: NOT_COMPARED[outcome],
        data: { images: [], nextPage: null, outcome },
      };
    }
    return text ? present(await imagesOfText(turn, text, page), page) : refusal('give an imageId or a text.');
  },
});

/** The image encoder has no text side, so text finds images through the diseases that it names or describes. */
async function imagesOfText(turn: Turn, text: string, page: number): Promise<Found[]> {
  const illustrated = await turn.illustrated();
  const named = await turn.search.named(text);
  const byName = named?.type === 'Disease' ? [named] : await turn.search.nodes(text, { types: ['Disease'], limit: 3 });
  const described = named?.type === 'Disease' ? [] : await turn.search.passages(text, 5);
  const diseaseId = [...byName.map(({ id }) => id), ...described.map(({ subjectId }) => subjectId ?? '')].find((id) =>
    illustrated.has(id),
  );
  if (!diseaseId) return [];
  const edges = await turn.reader.listEdges(
    diseaseId,
    { relations: ['ILLUSTRATED_BY'] },
    { limit: PAGE + 1, offset: (page - 1) * PAGE },
  );
  return turn.reader.getImages(edges.map(({ node }) => node.id));
}

function present(found: readonly Found[], page: number): ProbeResult {
  const { items, nextPage, footer } = pageOf(found, PAGE, page);
  const lines = items.map(
    ({ id, label, diseaseIds, similarity }) =>
      `${id} | ${label} (${diseaseIds.join(', ')})${similarity ? ` similarity ${similarity.toFixed(2)}` : ''}`,
  );
  return {
    text: [...lines, ...footer].join('\n') || 'No reference image matches.',
    summary: `Found ${counted(items.length, 'reference image')}`,
    data: { images: items, nextPage },
  };
}
