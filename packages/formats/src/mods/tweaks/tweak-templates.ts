import { NODE_WEIGHT } from '../yaml/tree-builder.js';
import { yamlField, yamlText, type YamlNode } from '../yaml/yaml-node.js';

/** One element of `$instances`, over those of the templates around it. */
export interface Instance {
  readonly values: YamlNode;
  readonly outer?: Instance;
}

export const PLACEHOLDER = /\$(?:\(([^()]*)\)|\{([^{}]*)\})/g;
const LONE_PLACEHOLDER = new RegExp(`^${PLACEHOLDER.source}$`);

const instanceFields = new WeakMap<YamlNode, ReadonlyMap<string, YamlNode>>();

/** An instance's value for a key. Unlike elsewhere, the last of a repeated key wins. */
function fieldOf(values: YamlNode, key: string): YamlNode | undefined {
  if (values.kind !== 'map') return undefined;
  if (!instanceFields.has(values)) {
    instanceFields.set(values, new Map(values.pairs.map((pair) => [pair.key, pair.value])));
  }
  return instanceFields.get(values)!.get(key);
}

const valueOf = (instance: Instance | undefined, key: string): YamlNode | undefined =>
  instance && (fieldOf(instance.values, key) ?? valueOf(instance.outer, key));

/** A template's `$instances`; undefined when the node is no template. */
export function instancesOf(node: YamlNode): readonly YamlNode[] | undefined {
  const instances = yamlField(node, '$instances');
  return instances?.kind === 'list' ? instances.items : undefined;
}

/** Replaces each `$(key)` and `${key}`. An unknown key becomes empty. */
export function fillText(text: string, instance: Instance | undefined): string {
  if (!instance || !text.includes('$')) return text;
  return text.replace(
    PLACEHOLDER,
    (_, round?: string, curly?: string) => yamlText(valueOf(instance, round ?? curly ?? '')) ?? '',
  );
}

function fillElement(element: YamlNode, outer: Instance | undefined): YamlNode[] {
  const instances = instancesOf(element);
  if (!instances) return [fillNode(element, outer)];
  const template = yamlField(element, '$value') ?? element;
  return instances.map((values) => {
    const filled = fillNode(template, { values: fillNode(values, outer), outer });
    return { ...filled, tag: template.tag || element.tag };
  });
}

/** A node with one instance's values filled in, and its list elements' own `$instances` expanded. */
export function fillNode(node: YamlNode, instance: Instance | undefined): YamlNode {
  switch (node.kind) {
    case 'null':
      return node;
    case 'list':
      return { ...node, items: node.items.flatMap((item) => fillElement(item, instance)) };
    case 'map': {
      const pairs = node.pairs.filter((pair) => pair.key !== '$instances');
      return {
        ...node,
        pairs: pairs.map((pair) => ({ ...pair, value: fillNode(pair.value, instance) })),
      };
    }
    case 'scalar': {
      if (!instance || !node.text.includes('$')) return node;
      const lone = LONE_PLACEHOLDER.exec(node.text);
      const value = lone && valueOf(instance, lone[1] ?? lone[2]);
      if (!value) return { ...node, text: fillText(node.text, instance) };
      return { ...value, line: node.line, tag: node.tag || value.tag };
    }
  }
}

function textSize(text: string, widestValue: number): number {
  let size = NODE_WEIGHT + text.length;
  for (let at = text.indexOf('$'); at !== -1; at = text.indexOf('$', at + 1)) {
    if (text[at + 1] === '(' || text[at + 1] === '{') size += widestValue;
  }
  return size;
}

/** At most how many characters a node and its name take once expanded, without expanding them. */
export function expandedSize(node: YamlNode, name = '', outerWidest = 0): number {
  if (node.kind === 'null') return NODE_WEIGHT;
  if (node.kind === 'scalar') return textSize(node.text, outerWidest);
  if (node.kind === 'list') {
    return node.items.reduce((sum, item) => sum + expandedSize(item, '', outerWidest), NODE_WEIGHT);
  }
  const instances = instancesOf(node);
  let widest = outerWidest;
  let instancesSize = 0;
  for (const instance of instances ?? []) {
    for (const { value } of instance.kind === 'map' ? instance.pairs : [{ value: instance }]) {
      const size = expandedSize(value, '', outerWidest);
      instancesSize += size;
      widest = Math.max(widest, size);
    }
  }
  let size = textSize(name, widest);
  for (const { key, value } of node.pairs) {
    if (key !== '$instances') size += key.length + expandedSize(value, '', widest);
  }
  return instancesSize + size * (instances?.length ?? 1);
}
