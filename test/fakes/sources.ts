import type { Claim, GraphNode, Passage, SourceBundle, SourceDocument } from '../../graph/knowledge.js';

export const disease = (name: string): GraphNode => ({ id: `disease:${name.toLowerCase()}`, type: 'Disease', name });
export const symptom = (name: string): GraphNode => ({ id: `finding:${name}`, type: 'Symptom', name });

interface Sketch {
  document?: Partial<SourceDocument>;
  nodes?: SourceBundle['nodes'];
  passages?: (Partial<Passage> & { text: string })[];
  claims?: [subject: GraphNode, relation: string, object: GraphNode, change?: Partial<Claim>][];
  images?: { id: string; of: GraphNode }[];
}

/** A bundle with all that the sketch leaves out filled in. Passages and claims get the ids `ID-p0` and `ID-c0`. */
export function sourceOf(
  id: string,
  { document, nodes = [], passages = [], claims = [], images = [] }: Sketch,
): SourceBundle {
  const implied = [
    ...claims.flatMap(([subject, , object]) => [subject, object]),
    ...images.flatMap((image) => [image.of, { id: image.id, type: 'Image', name: image.of.name }]),
  ];
  return {
    document: {
      id,
      title: id,
      kind: 'reference',
      audience: 'patient',
      origin: `${id}.md`,
      fingerprint: 'f',
      ...document,
    },
    nodes: [...new Map([...implied, ...nodes].map((node) => [node.id, node])).values()],
    passages: passages.map((passage, position) => ({
      id: `${id}-p${position}`,
      documentId: id,
      chunkId: `${id}-chunk`,
      position,
      topic: 'summary',
      section: 'Summary',
      ...passage,
    })),
    claims: claims.map(([subject, relation, object, change], index) => ({
      id: `${id}-c${index}`,
      subjectId: subject.id,
      relation,
      objectId: object.id,
      polarity: 'affirmed',
      qualifiers: {},
      documentId: id,
      section: 'Summary',
      quote: `${subject.name} and ${object.name}.`,
      ...change,
    })),
    images: images.map((image) => ({
      id: image.id,
      documentId: id,
      label: image.of.name,
      diseaseIds: [image.of.id],
      modality: 'clinical',
      credit: 'A test',
      details: { site: 'arm' },
      jpeg: Uint8Array.of(255, 216, 0, 1),
    })),
  };
}
