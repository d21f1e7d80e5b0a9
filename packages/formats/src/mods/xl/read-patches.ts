import { yamlField, yamlInteger, type YamlNode } from '../yaml/yaml-node.js';
import type { XlPatch, XlText } from './xl-file.js';
import { keyText, SectionAbort, type XlReader } from './xl-reader.js';

function readTargets(reader: XlReader, source: XlText, node: YamlNode): XlText[] {
  const key = source.text;
  const drop = (line: number, why: string): XlText[] => {
    const message = `ArchiveXL drops the patch from ${key}: ${why}.`;
    reader.report({ problem: 'patch-without-targets', lost: 'entry', key, line, message });
    return [];
  };
  const list = node.kind === 'map' ? yamlField(node, 'targets') : node;
  if (node.tag === '!exclude' || list?.tag === '!exclude') {
    return drop(source.line, '!exclude leaves it with no targets');
  }
  if (list !== node && list?.kind === 'scalar') {
    return drop(list.line, '"targets" must be a list, even of one path');
  }
  for (const { tag, line } of list?.kind === 'list' ? list.items : []) {
    if (tag !== '!exclude') continue;
    const message = 'ArchiveXL ignores !exclude on one target, so this file is patched.';
    reader.report({ problem: 'exclude-ignored', lost: 'nothing', key, line, message });
  }
  const targets = reader.texts(list, key);
  return targets.length > 0 ? targets : drop(source.line, 'it has no targets');
}

function readProps(reader: XlReader, node: YamlNode | undefined): string[] {
  if (node?.kind !== 'scalar') return reader.texts(node, 'props').map(({ text }) => text);
  const message = `"props" must be a list, such as [${node.text}]; as it is, ArchiveXL patches every property.`;
  reader.report({ problem: 'wrong-shape', lost: 'field', key: 'props', line: node.line, message });
  return [];
}

function readPatch(reader: XlReader, source: XlText, node: YamlNode): XlPatch[] {
  const targets = readTargets(reader, source, node);
  if (targets.length === 0) return [];
  const props = readProps(reader, yamlField(node, 'props'));
  return [{ source, targets, props, order: Number(yamlInteger(yamlField(node, 'order')) ?? 0) }];
}

/** Reads `resource.patch`: a map by source, or a list of patches that each name theirs. */
export function readPatches(reader: XlReader, node: YamlNode | undefined): XlPatch[] {
  if (node?.kind !== 'list') {
    return reader
      .pairs(node, 'patch')
      .flatMap((pair) => readPatch(reader, keyText(pair), pair.value));
  }
  return node.items.flatMap((item) => {
    const source = yamlField(item, 'source');
    if (!source) throw new SectionAbort(item.line, 'a patch in a list needs a "source"');
    if (source.kind === 'scalar')
      return readPatch(reader, { text: source.text, line: source.line }, item);
    reader.wrongShape(source.line, 'source', 'one path');
    return [];
  });
}
