import type { YamlNode, YamlPair } from '@v/formats';
import { type ModFiles, nearNames } from '@v/resolver/internal';
import { VITAL_FIELDS } from '../../game-facts.js';
import { renameTo } from '../../words.js';
import type { Fault } from '../rule.js';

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
      cause: 'xl-key',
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
    const isTypo = (field: string): boolean =>
      Math.abs(field.length - key.length) <= 1 &&
      !keys.includes(field) &&
      (field[0] === '$'
        ? key[0] === '$' || key === field.slice(1)
        : field[0] === key[0].toLowerCase());
    const near = nearNames(key, FIELDS).filter(isTypo);
    if (near.length === 0 || !(record.key.startsWith('Items.') || key[0] === '$')) continue;
    const severity = VITAL_FIELDS.includes(near[0]) ? 'error' : 'warning';
    const message = `${record.key} has the key "${key}", which TweakXL does not know.`;
    yield {
      file,
      line,
      name: key,
      cause: `key ${record.key}`,
      near,
      message,
      fix: renameTo(near),
      severity,
    };
  }
}

/** Keys that the frameworks pass over in silence: misspelt ones, and those of the other kind of file. */
export function* misspeltKeys(files: ModFiles): Iterable<Fault> {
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
}
