import type { ReadOptions } from '../../read-options.js';
import { readYaml } from '../yaml/read-yaml.js';
import { yamlInteger, yamlText, type YamlNode, type YamlPair } from '../yaml/yaml-node.js';
import { readPatches } from './read-patches.js';
import { readTags } from './read-tags.js';
import type * as Xl from './xl-file.js';
import { keyText, SectionAbort, XlReader } from './xl-reader.js';

const DEFAULT_ANIMATION_PRIORITY = 128n;
const ENGLISH = 'en-us';
const LANGUAGES = `ar-ar cz-cz de-de en-us es-es es-mx fr-fr hu-hu it-it jp-jp kr-kr pl-pl pt-br
  ru-ru th-th tr-tr ua-ua zh-cn zh-tw`.split(/\s+/);

const NOTHING: Omit<Xl.XlFile, 'problems'> = {
  factories: [],
  customizations: { female: [], male: [] },
  bodyTypes: [],
  tagOverrides: [],
  scopes: [],
  copies: [],
  links: [],
  fixes: [],
  patches: [],
  onscreens: [],
  animations: [],
};

function readFix(reader: XlReader, pair: YamlPair): Xl.XlFix {
  const fields = reader.fields(pair.value, pair.key);
  const [names, paths, context] = ['names', 'paths', 'context'].map((key) =>
    reader.table(fields.get(key), key),
  );
  return { target: keyText(pair), names, paths, context };
}

function readMappings(
  reader: XlReader,
  resource: ReadonlyMap<string, YamlNode>,
): Partial<Xl.XlFile> {
  const pairs = (key: string): readonly YamlPair[] => reader.pairs(resource.get(key), key);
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
    scopes: pairs('scope').map(mapping),
    fixes: pairs('fix').map((pair) => readFix(reader, pair)),
    copies: pairs('copy').map(mapping),
    links: pairs('link').map(link),
  };
}

function readOnscreens(reader: XlReader, node: YamlNode | undefined): Xl.XlLocalization[] {
  const pairs =
    node?.kind === 'map'
      ? node.pairs
      : node
        ? [{ key: ENGLISH, line: node.line, value: node }]
        : [];
  const languages = reader.firstOfEach(pairs, ({ key, line, value }) => {
    if (!LANGUAGES.includes(key)) {
      const message = `ArchiveXL skips the language "${key}"; it knows ${LANGUAGES.join(', ')}.`;
      reader.report({ problem: 'unknown-language', lost: 'entry', key, line, message });
      return undefined;
    }
    const paths = reader.texts(value, key);
    return paths.length > 0 ? { language: key, paths } : undefined;
  });
  return [...languages.values()];
}

function readAnimations(reader: XlReader, node: YamlNode | undefined): Xl.XlAnimation[] {
  if (node?.kind !== 'list') {
    if (node && node.kind !== 'null') reader.wrongShape(node.line, 'animations', 'a list');
    return [];
  }
  return node.items.flatMap((item) => {
    const fields = reader.uncheckedFields(item, 'animations');
    const [entity, set] = [fields.get('entity'), fields.get('set')];
    if (entity?.kind !== 'scalar' || set?.kind !== 'scalar') {
      reader.wrongShape(
        item.line,
        'animations',
        'entries of one "entity" and one "set", not lists',
      );
      return [];
    }
    return {
      entities: reader.texts(entity, 'entity'),
      set: { text: set.text, line: set.line },
      priority: Number(yamlInteger(fields.get('priority')) ?? DEFAULT_ANIMATION_PRIORITY),
      component: yamlText(fields.get('component')) ?? 'root',
    };
  });
}

/** The sections in the order in which ArchiveXL reads them, whatever their order in the file. */
function sectionsOf(
  reader: XlReader,
  root: ReadonlyMap<string, YamlNode>,
): [name: string, read: () => Partial<Xl.XlFile>][] {
  const resource = reader.fields(root.get('resource'), 'resource');
  const fieldsOf = (key: string): ReadonlyMap<string, YamlNode> =>
    reader.uncheckedFields(root.get(key), key);
  const customizations = (fields: ReadonlyMap<string, YamlNode>): Xl.XlFile['customizations'] => ({
    female: reader.texts(fields.get('female'), 'female'),
    male: reader.texts(fields.get('male'), 'male'),
  });
  return [
    ['resource', () => readMappings(reader, resource)],
    ['patch', () => ({ patches: readPatches(reader, resource.get('patch')) })],
    ['factories', () => ({ factories: reader.texts(root.get('factories'), 'factories') })],
    [
      'localization',
      () => ({ onscreens: readOnscreens(reader, fieldsOf('localization').get('onscreens')) }),
    ],
    ['animations', () => ({ animations: readAnimations(reader, root.get('animations')) })],
    ['customizations', () => ({ customizations: customizations(fieldsOf('customizations')) })],
    ['overrides', () => ({ tagOverrides: readTags(reader, fieldsOf('overrides').get('tags')) })],
    [
      'player',
      () => ({ bodyTypes: reader.texts(fieldsOf('player').get('bodyTypes'), 'bodyTypes') }),
    ],
  ];
}

/**
 * Reads an ArchiveXL file, and gives only what ArchiveXL keeps of it. Broken YAML throws; all else
 * that is skipped is one of `problems`.
 */
export function readXl(input: Uint8Array | string, options: ReadOptions = {}): Xl.XlFile {
  const reader = new XlReader();
  const tree = readYaml(input, { ...options, onProblem: (problem) => reader.report(problem) });
  const file = { ...NOTHING, problems: reader.problems };
  if (tree.kind === 'scalar' || tree.kind === 'list') {
    const message = 'The whole file is skipped: an .xl file must be a map of sections.';
    reader.report({ problem: 'wrong-shape', lost: 'file', line: tree.line, message });
    return file;
  }
  const root = reader.fields(tree, '');
  const sections = sectionsOf(reader, root);
  for (const [at, [key, read]] of sections.entries()) {
    try {
      Object.assign(file, read());
    } catch (error) {
      if (!(error instanceof SectionAbort)) throw error;
      const later = sections.slice(at + 1).filter(([name]) => root.has(name));
      const lost = [key, ...later.map(([name]) => name)].map((name) => `"${name}"`).join(', ');
      const message = `ArchiveXL stops here, and so skips all of ${lost}: ${error.reason}.`;
      reader.report({ problem: 'wrong-shape', lost: 'section', key, line: error.line, message });
      break;
    }
  }
  return file;
}
