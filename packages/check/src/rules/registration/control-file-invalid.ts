import { type YamlNode, type YamlPair } from '@v/formats';
import { nearNames } from '@v/resolver';
import { renameTo } from '../../words.js';
import { type Fault, faultOf, type Rule } from '../rule.js';

/** ArchiveXL's sections, with the keys of those that have fixed ones. */
const XL_SECTIONS = new Map<string, readonly string[] | undefined>([
  ['factories', undefined],
  ['localization', ['onscreens', 'subtitles', 'lipmaps', 'vomaps', 'extend']],
  ['customizations', ['female', 'male']],
  ['player', ['bodyTypes']],
  ['overrides', ['tags']],
  ['resource', ['patch', 'link', 'copy', 'scope', 'fix']],
  ...['animations', 'journal', 'quest', 'streaming'].map((key) => [key, undefined] as const),
]);
/** Without one of these an item is lost; without the others, only its label or slot. */
const VITAL_FIELDS = ['$base', '$type', '$instances', 'entityName', 'appearanceName'];
const FIELDS = [
  ...VITAL_FIELDS,
  'appearanceSuffixes',
  'displayName',
  'localizedDescription',
  'placementSlots',
  'visualTags',
];
/** Real properties that differ from one of those by a letter or two. */
const LOOKALIKES = [
  '$dlc',
  '$game',
  '$props',
  '$value',
  'type',
  'appearanceNames',
  'appearanceSuffixesOwnerOverride',
  'name',
  'visualTag',
];
const HARMLESS = /repeated|exclude|top of/;

const pairsOf = (node: YamlNode): readonly YamlPair[] => (node.kind === 'map' ? node.pairs : []);

function* unknownKeys(
  file: string,
  node: YamlNode,
  known: readonly string[],
  isMinor = false,
): Iterable<Fault> {
  for (const { key, line, value } of pairsOf(node)) {
    // Authors keep YAML anchors under keys of their own.
    if (known.includes(key) || value.kind === 'null') continue;
    const near = [
      ...nearNames(key, known),
      ...known.filter((one) => one.startsWith(key.slice(0, -1)) && key.length > 4),
    ].slice(0, 1);
    const isCertain = near.length > 0 || XL_SECTIONS.has(key);
    const minor = isMinor || near[0] === 'localization';
    yield {
      file,
      line,
      name: key,
      near,
      message: `ArchiveXL has no key "${key}" here, so it skips the block.`,
      fix: renameTo(near),
      severity: isCertain && !minor ? 'error' : 'warning',
    };
  }
}

function* misspeltFields(file: string, record: YamlPair): Iterable<Fault> {
  const keys = pairsOf(record.value).map(({ key }) => key);
  for (const { key, line } of pairsOf(record.value)) {
    if (FIELDS.includes(key) || LOOKALIKES.includes(key)) continue;
    const isSlip = (field: string): boolean =>
      Math.abs(field.length - key.length) <= 1 &&
      !keys.includes(field) &&
      (field[0] === '$'
        ? key[0] === '$' || key === field.slice(1)
        : field[0] === key[0].toLowerCase());
    const near = nearNames(key, FIELDS).filter(isSlip);
    if (near.length === 0 || !(record.key.startsWith('Items.') || key[0] === '$')) continue;
    const severity = VITAL_FIELDS.includes(near[0]) ? 'error' : 'warning';
    const message = `${record.key} has the key "${key}", which TweakXL does not know.`;
    yield { file, line, name: key, near, message, fix: renameTo(near), severity };
  }
}

export const controlFileInvalid: Rule = {
  code: 'control-file-invalid',
  severity: 'error',
  summary:
    'An `.xl` or tweak file does not parse, has a misspelt key, or holds a block of the other kind.',
  fix: 'Correct that line. Indent with spaces, and alike at each level.',
  *find({ noted, files, game }) {
    const hasRecords =
      files.tweakFiles.length > 0 ||
      game.notes.some(({ file = '' }) => files.holds(file) && /\.(ya?ml|tweak)$/i.test(file));
    for (const { file, xl } of hasRecords ? [] : files.xlFiles) {
      if (xl.factories.length === 0 || files.mod.layout === 'archive') continue;
      const message = 'It lists a factory, and the mod has no tweak file that makes an item of it.';
      yield {
        file,
        line: xl.factories[0].line,
        message,
        fix: 'Ship the .yaml in r6/tweaks.',
        severity: 'warning',
      };
    }
    for (const sighting of noted('control-file-invalid')) {
      const message = sighting.note.message.replace(/^Skipped: /, 'The whole file is skipped: ');
      yield {
        ...faultOf(sighting),
        message,
        severity: HARMLESS.test(message) ? 'warning' : 'error',
      };
    }
    for (const { file, yaml } of files.xlFiles) {
      const root = yaml();
      yield* unknownKeys(file, root, [...XL_SECTIONS.keys()]);
      for (const { key, value } of pairsOf(root)) {
        const known = XL_SECTIONS.get(key);
        if (known) yield* unknownKeys(file, value, known, key === 'localization');
      }
    }
    for (const { file, yaml } of files.tweakFiles) {
      for (const pair of pairsOf(yaml())) {
        yield* misspeltFields(file, pair);
        if (!XL_SECTIONS.has(pair.key)) continue;
        const message = `"${pair.key}" belongs to ArchiveXL, which does not read tweak files.`;
        yield { file, line: pair.line, message, fix: "Move the block to the mod's .xl file." };
      }
    }
  },
};
