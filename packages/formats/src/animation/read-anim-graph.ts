import { readCr2w } from '../cr2w/read-cr2w.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { ReadOptions } from '../read-options.js';
import { NODE_PREFIX, readGraphNode } from './graph-nodes.js';
import type { AnimGraph, GraphNode } from './graph.js';

const START = `${NODE_PREFIX}ReferencePoseTerminator`;

/** Nodes that change spaces, drop additions or gate by detail level. They change no pose. */
const STRUCTURAL = new Set(
  [
    'ReferencePoseTerminator',
    'SharedMetaPose',
    'PoseLsToMs',
    'PoseMsToLs',
    'StackTransformsShrinker',
    'StackTracksShrinker',
    'ConditionalSegmentBegin',
    'ConditionalSegmentEnd',
    'SkipPerformanceModeBegin',
    'SkipPerformanceModeEnd',
    'LODBegin',
    'LODEnd',
  ].map((name) => NODE_PREFIX + name),
);

/** From the output back to the first node without an input. */
function walkBack(root: RedObject): Set<RedObject> {
  const output = root
    .struct('rootNode')
    .objects('nodes')
    .find(({ className }) => className === `${NODE_PREFIX}Output`);
  const chain = new Set<RedObject>();
  let node = output?.struct('node').object('node');
  for (; node; node = node.struct('inputLink').object('node')) {
    if (chain.has(node)) node.fail(`${node.className} takes its pose from itself, in a cycle`);
    chain.add(node);
  }
  return chain;
}

/**
 * Reads an `.animgraph` as a chain of constraints. Any graph reads; one that blends or switches
 * between poses has `startsAtReference` false, and ends in an `unknown` node.
 */
export function readAnimGraph(bytes: Uint8Array, options?: ReadOptions): AnimGraph {
  const { root, objects } = readCr2w(bytes, options, 'animAnimGraph');
  const onChain = walkBack(root);
  const chain = [...onChain].reverse();
  const nodes = chain
    .filter(({ className }) => !STRUCTURAL.has(className))
    .map(
      (node): GraphNode => readGraphNode(node) ?? { kind: 'unknown', className: node.className },
    );
  const detached = objects.flatMap((node) =>
    onChain.has(node) ? [] : (readGraphNode(node) ?? []),
  );
  return {
    nodes,
    startsAtReference: chain[0]?.className === START,
    ...(detached.length > 0 && { detached }),
  };
}
