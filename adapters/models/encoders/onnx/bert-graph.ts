import { z } from 'zod';
import type { GraphBuilder } from './graph-builder.js';
import { transformerConfig, transformerLayers } from './transformer-layers.js';

export const bertConfig = transformerConfig.extend({
  layer_norm_eps: z.number().default(1e-12),
  position_embedding_type: z.literal('absolute').default('absolute'),
});

/** BERT for one text without padding, which needs no attention mask. */
export function bertGraph(graph: GraphBuilder, config: z.infer<typeof bertConfig>): string {
  const { op, ints } = graph;
  const { linear, norm, attention } = transformerLayers(graph, config);
  const root = graph.hasWeight('bert.embeddings.word_embeddings.weight') ? 'bert.' : '';
  const table = (name: string) => graph.weight(`${root}embeddings.${name}_embeddings.weight`);

  const ids = op('Reshape', [graph.input('input_ids', 'int64', [1, 'tokens']), ints(-1)]);
  const words = op('Add', [op('Gather', [table('word'), ids]), op('Gather', [table('token_type'), ints(0)])]);
  const positions = op('Slice', [table('position'), ints(0), op('Shape', [ids])]);
  let x = norm(op('Add', [words, positions]), `${root}embeddings.LayerNorm`);

  for (let index = 0; index < config.num_hidden_layers; index++) {
    const layer = `${root}encoder.layer.${index}`;
    const attended = linear(attention(x, `${layer}.attention.self`), `${layer}.attention.output.dense`);
    x = norm(op('Add', [x, attended]), `${layer}.attention.output.LayerNorm`);
    const fed = linear(op('Gelu', [linear(x, `${layer}.intermediate.dense`)]), `${layer}.output.dense`);
    x = norm(op('Add', [x, fed]), `${layer}.output.LayerNorm`);
  }
  return op('Unsqueeze', [x, ints(0)]);
}
