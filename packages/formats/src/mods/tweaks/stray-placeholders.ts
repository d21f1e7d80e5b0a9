import type { LineProblem } from '../problem.js';
import type { YamlNode, YamlPair, YamlScalar } from '../yaml/yaml-node.js';
import { instancesOf, PLACEHOLDER } from './tweak-templates.js';

/** A node with some scalars replaced. */
function replaceScalars(node: YamlNode, replace: (scalar: YamlScalar) => YamlScalar): YamlNode {
  if (node.kind === 'null') return node;
  if (node.kind === 'scalar') return replace(node);
  if (node.kind === 'list') {
    return { ...node, items: node.items.map((item) => replaceScalars(item, replace)) };
  }
  const pairs = node.pairs.map((pair) => ({ ...pair, value: replaceScalars(pair.value, replace) }));
  return { ...node, pairs };
}

/** Adds the scalars with a placeholder that stand in no template. */
function collectStrays(node: YamlNode, strays: Set<YamlNode>): void {
  if (node.kind === 'scalar') {
    if (node.text.search(PLACEHOLDER) !== -1) strays.add(node);
  } else if (node.kind === 'list') {
    for (const item of node.items) collectStrays(item, strays);
  } else if (node.kind === 'map' && !instancesOf(node)) {
    for (const { value } of node.pairs) collectStrays(value, strays);
  }
}

/**
 * A tweak file's top-level pairs, after TweakXL has filled in the placeholders that stand outside
 * any template, with nothing. It does so in place, so an alias of one in a later template is blank too.
 */
export function blankStrayPlaceholders(root: YamlNode, problems: LineProblem[]): YamlPair[] {
  const strays = new Set<YamlNode>();
  const reported = new Set<YamlNode>();
  return (root.kind === 'map' ? root.pairs : []).map((pair) => {
    collectStrays(pair.value, strays);
    if (strays.size === 0 || (pair.key[0] === '$' && !instancesOf(pair.value))) return pair;
    const value = replaceScalars(pair.value, (scalar) => {
      if (!strays.has(scalar)) return scalar;
      const text = scalar.text.replace(PLACEHOLDER, '');
      if (reported.size < reported.add(scalar).size) {
        const message = `TweakXL reads "${scalar.text}" as "${text}": it is written outside any entry with $instances.`;
        problems.push({
          problem: 'blank-placeholder',
          lost: 'field',
          record: pair.key,
          line: scalar.line,
          message,
        });
      }
      return { ...scalar, text };
    });
    return { ...pair, value };
  });
}
