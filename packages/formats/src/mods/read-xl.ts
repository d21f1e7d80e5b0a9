import type { ReadOptions } from '../read-options.js';
import { readYaml } from './read-yaml.js';
import type * as Xl from './xl-file.js';
import { keyText, XlReader } from './xl-reader.js';
import { yamlField, yamlInteger, yamlText, type YamlNode, type YamlPair } from './yaml-node.js';

const ALL_CHUNKS = 2n ** 64n - 1n;
const DEFAULT_ANIMATION_PRIORITY = 128n;

function readChunkRule(reader: XlReader, { key, line, value }: YamlPair): Xl.XlChunkRule[] {
  const operator = yamlField(value, 'show') && !yamlField(value, 'hide') ? 'show' : 'hide';
  const rule = (chunks: bigint): Xl.XlChunkRule[] => [{ component: key, operator, chunks, line }];
  const operand = value.kind === 'map' ? yamlField(value, operator) : value;
  if (operand?.kind === 'list') {
    if (operand.items.length === 0) return rule(operator === 'hide' ? ALL_CHUNKS : 0n);
    const chunks = operand.items.map((item) => yamlInteger(item) ?? -1n);
    if (chunks.every((chunk) => chunk >= 0n && chunk < 64n)) {
      return rule(chunks.reduce((mask, chunk) => mask | (1n << chunk), 0n));
    }
  } else if (/^\d{1,20}$/.test(yamlText(operand) ?? '')) {
    // A number is a mask of the chunks to keep.
    const kept = BigInt(yamlText(operand)!) & ALL_CHUNKS;
    return rule(operator === 'hide' ? ALL_CHUNKS ^ kept : kept);
  }
  reader.problem(line, `"${key}" takes a mask, or chunks from 0 to 63 under "hide" or "show"`);
  return [];
}

function readPatch(reader: XlReader, source: Xl.XlText, node: YamlNode): Xl.XlPatch[] {
  const targetsNode = node.kind === 'map' ? yamlField(node, 'targets') : node;
  if (node.tag === '!exclude' || targetsNode?.tag === '!exclude') {
    reader.problem(source.line, `!exclude leaves the patch from ${source.text} with no targets`);
    return [];
  }
  for (const item of targetsNode?.kind === 'list' ? targetsNode.items : []) {
    if (item.tag === '!exclude') reader.problem(item.line, '!exclude is ignored: this is patched');
  }
  const targets = reader.texts(targetsNode, 'a patch');
  if (targets.length === 0) {
    reader.problem(source.line, `the patch from ${source.text} has no targets`);
    return [];
  }
  const props = reader.texts(yamlField(node, 'props'), '"props"').map(({ text }) => text);
  return [{ source, targets, props, order: Number(yamlInteger(yamlField(node, 'order')) ?? 0) }];
}

function readPatches(reader: XlReader, node: YamlNode | undefined): Xl.XlPatch[] {
  if (node?.kind !== 'list') {
    const pairs = reader.pairs(node, '"patch"');
    return pairs.flatMap((pair) => readPatch(reader, keyText(pair), pair.value));
  }
  return node.items.flatMap((item) => {
    const [source] = reader.texts(yamlField(item, 'source'), '"source"');
    if (!source) reader.problem(item.line, 'a patch in a list needs "source" and "targets"');
    return source ? readPatch(reader, source, item) : [];
  });
}

function readAnimations(reader: XlReader, node: YamlNode | undefined): Xl.XlAnimation[] {
  if (node?.kind !== 'list') {
    if (node && node.kind !== 'null') reader.problem(node.line, '"animations" must be a list');
    return [];
  }
  return node.items.flatMap((item) => {
    const entities = reader.texts(yamlField(item, 'entity'), '"entity"');
    const [set] = reader.texts(yamlField(item, 'set'), '"set"');
    if (!set || entities.length === 0) {
      reader.problem(item.line, 'an animation needs "entity" and "set"');
      return [];
    }
    const priority = Number(yamlInteger(yamlField(item, 'priority')) ?? DEFAULT_ANIMATION_PRIORITY);
    return { entities, set, priority, component: yamlText(yamlField(item, 'component')) ?? 'root' };
  });
}

/** Reads an ArchiveXL file. Broken YAML throws; a value of the wrong shape is one of `problems`. */
export function readXl(input: Uint8Array | string, options: ReadOptions = {}): Xl.XlFile {
  const reader = new XlReader();
  const tree = readYaml(input, { ...options, onProblem: (found) => reader.problems.push(found) });
  const root = reader.fields(tree, 'an .xl file');
  const section = (key: string): ReadonlyMap<string, YamlNode> =>
    reader.fields(root.get(key), `"${key}"`);
  const resource = section('resource');
  const customizations = section('customizations');
  const mapping = (pair: YamlPair): Xl.XlMapping => ({
    source: keyText(pair),
    targets: reader.texts(pair.value, pair.key),
  });
  // With one path for its value, a link runs the other way: from the alias to the real path.
  const link = (pair: YamlPair): Xl.XlMapping =>
    pair.value.kind === 'scalar'
      ? { source: { text: pair.value.text, line: pair.value.line }, targets: [keyText(pair)] }
      : mapping(pair);

  return {
    factories: reader.texts(root.get('factories'), '"factories"'),
    customizations: {
      female: reader.texts(customizations.get('female'), '"female"'),
      male: reader.texts(customizations.get('male'), '"male"'),
    },
    bodyTypes: reader.texts(section('player').get('bodyTypes'), '"bodyTypes"'),
    tagOverrides: reader.pairs(section('overrides').get('tags'), '"tags"').map((pair) => ({
      tag: keyText(pair),
      rules: reader.pairs(pair.value, pair.key).flatMap((rule) => readChunkRule(reader, rule)),
    })),
    scopes: reader.pairs(resource.get('scope'), '"scope"').map(mapping),
    copies: reader.pairs(resource.get('copy'), '"copy"').map(mapping),
    links: reader.pairs(resource.get('link'), '"link"').map(link),
    fixes: reader.pairs(resource.get('fix'), '"fix"').map((pair) => {
      const fields = reader.fields(pair.value, pair.key);
      return {
        target: keyText(pair),
        names: reader.table(fields.get('names'), '"names"'),
        paths: reader.table(fields.get('paths'), '"paths"'),
        context: reader.table(fields.get('context'), '"context"'),
      };
    }),
    patches: readPatches(reader, resource.get('patch')),
    onscreens: reader
      .pairs(section('localization').get('onscreens'), '"onscreens"')
      .map(({ key, value }) => ({ language: key, paths: reader.texts(value, key) })),
    animations: readAnimations(reader, root.get('animations')),
    problems: reader.problems,
  };
}
