import type { Edge, GraphReader } from '../../../graph/graph-store.js';
import { type Database, jsonList } from './database.js';

interface Link {
  near: string;
  relation: string;
  direction: 'out' | 'in';
  far: string;
}

/** A path search looks at no more links than this at each hop, whatever hubs it meets. */
const LINKS_A_HOP = 20_000;

/** The walks over claims. `visible` is the join that hides closed sources. */
export function createEdgeReader(
  db: Database,
  visible: string,
  getNodes: GraphReader['getNodes'],
): Pick<GraphReader, 'countRelations' | 'listEdges' | 'findPath'> {
  const links = (where: (far: string) => string) =>
    (
      [
        ['out', 'c.subject_id', 'c.object_id'],
        ['in', 'c.object_id', 'c.subject_id'],
      ] as const
    )
      .map(
        ([direction, near, far]) => `SELECT DISTINCT ${near} AS near, c.relation, '${direction}' AS direction,
          ${far} AS far FROM claims c ${visible} WHERE ${near} IN (SELECT value FROM json_each(:near)) ${where(far)}`,
      )
      .join(' UNION ALL ');
  const ofRelations = 'AND c.relation IN (SELECT value FROM json_each(:relations))';

  const toEdges = async (found: readonly Link[]): Promise<Edge[]> => {
    const nodes = new Map((await getNodes(found.map((link) => link.far))).map((node) => [node.id, node]));
    return found.flatMap(({ relation, direction, far }) => {
      const node = nodes.get(far);
      return node ? [{ relation, direction, node }] : [];
    });
  };

  return {
    countRelations: async (nodeId) =>
      db.all(
        `SELECT relation, direction, count(*) AS count FROM (${links(() => '')}) GROUP BY 1, 2 ORDER BY 2 DESC, 1`,
        { near: jsonList([nodeId]) },
      ),

    listEdges(nodeId, { relations, among }, page) {
      const where = (far: string) =>
        `${relations ? ofRelations : ''} ${among ? `AND +${far} IN (SELECT value FROM json_each(:among))` : ''}`;
      return toEdges(
        db.all<Link>(`${links(where)} ORDER BY direction DESC, relation, far LIMIT :limit OFFSET :offset`, {
          near: jsonList([nodeId]),
          ...(relations && { relations: jsonList(relations) }),
          ...(among && { among: jsonList(among) }),
          limit: page.limit,
          offset: page.offset ?? 0,
        }),
      );
    },

    async findPath(fromId, toId, { relations, maxHops }) {
      if (fromId === toId) return [];
      const sql = `${links(() => `${ofRelations} AND c.polarity = 'affirmed'`)} LIMIT ${LINKS_A_HOP}`;
      const side = (id: string) => ({
        frontier: [id],
        reachedBy: new Map<string, Link | undefined>([[id, undefined]]),
      });
      const [forward, backward] = [side(fromId), side(toId)];
      const trail = (from: typeof forward, id: string): Link[] => {
        const link = from.reachedBy.get(id);
        return link ? [...trail(from, link.near), link] : [];
      };
      // Grows the smaller side, so that a hub is usually met rather than expanded.
      for (let hop = 0; hop < maxHops; hop++) {
        const [grown, other] =
          forward.frontier.length <= backward.frontier.length ? [forward, backward] : [backward, forward];
        const found = db.all<Link>(sql, { near: jsonList(grown.frontier), relations: jsonList(relations) });
        grown.frontier = [];
        for (const link of found) {
          if (grown.reachedBy.has(link.far)) continue;
          grown.reachedBy.set(link.far, link);
          grown.frontier.push(link.far);
          if (other.reachedBy.has(link.far)) {
            return toEdges([...trail(forward, link.far), ...trail(backward, link.far).reverse().map(reversed)]);
          }
        }
      }
      return undefined;
    },
  };
}

function reversed({ near, relation, direction, far }: Link): Link {
  return { near: far, relation, direction: direction === 'out' ? 'in' : 'out', far: near };
}
