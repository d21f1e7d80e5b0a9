// A FOMOD installer, as Vortex and Mod Organizer run it: steps hold groups of options, and an option
// installs files and sets flags, on which later steps and further files depend.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { FormatError } from '@v/formats';
import { decodeText, MAX_YAML_BYTES } from '@v/formats/internal';
import type { SourceEntry, SourceFile, SourceFolder } from '../files.js';
import { InstallError } from '../install-error.js';
import type { LayeredFolder } from '../layered-folder.js';
import { splitPath } from '../memory.js';
import { readWhole } from '../mount-context.js';
import { matchOptions, optionError } from './options.js';
import { placeAt, renamed, sourceOf } from './placing.js';

interface Option {
  /** `Group/Option`. */
  readonly name: string;
  readonly element: XmlElement;
}

export interface FomodInstall {
  /** The winner first. */
  readonly overlays: SourceFolder[];
  readonly taken: string[];
  readonly offered: string[];
}

const childrenOf = (parent: XmlElement): XmlElement[] =>
  parent.children.filter((child) => child instanceof XmlElement);

/** The elements at a path of names below `parent`. */
function select(parent: XmlElement, ...[name, ...rest]: string[]): XmlElement[] {
  if (name === undefined) return [parent];
  return childrenOf(parent).flatMap((child) => (child.name === name ? select(child, ...rest) : []));
}

async function readConfig(source: SourceFile): Promise<XmlElement> {
  const text = decodeText(await readWhole(source, MAX_YAML_BYTES));
  try {
    return parseXml(text, { ignoreUndefinedEntities: true }).root!;
  } catch (error) {
    const line = error instanceof XmlError ? error.line : undefined;
    throw new FormatError('corrupt', 'it is not well-formed XML', { file: source.location, line });
  }
}

/** Conditions on other mods' files and on versions are taken as met. */
function holds(condition: XmlElement, flags: ReadonlyMap<string, string>): boolean {
  const { flag, value = '', operator } = condition.attributes;
  if (condition.name === 'flagDependency') return (flags.get(flag) ?? '') === value;
  const parts = childrenOf(condition).map((part) => holds(part, flags));
  return operator === 'Or' ? parts.includes(true) : !parts.includes(false);
}

const groupsOf = (step: XmlElement): XmlElement[] => select(step, 'optionalFileGroups', 'group');

const optionsOf = (group: XmlElement): Option[] =>
  select(group, 'plugins', 'plugin').map((element) => ({
    name: `${group.attributes.name}/${element.attributes.name}`,
    element,
  }));

const hasType = ({ element }: Option, type: string): boolean =>
  [
    ...select(element, 'typeDescriptor', 'type'),
    ...select(element, 'typeDescriptor', 'dependencyType', 'defaultType'),
  ].some(({ attributes }) => attributes.name === type);

/** What a group installs: the chosen options, or else what its installer would have ticked. */
function takeFrom(group: XmlElement, chosen: ReadonlySet<XmlElement>, mod: SourceEntry): Option[] {
  const { type, name } = group.attributes;
  const options = optionsOf(group);
  if (type === 'SelectAll') return options;
  const takesOne = type === 'SelectExactlyOne' || type === 'SelectAtMostOne';
  const needsOne = type === 'SelectExactlyOne' || type === 'SelectAtLeastOne';
  let picked = options.filter(({ element }) => chosen.has(element));
  if (takesOne && picked.length > 1) {
    const names = options.map((option) => option.name);
    throw optionError(mod, `"${name}" takes only one of`, names);
  }
  if (picked.length === 0) {
    const recommended = options.filter((option) => hasType(option, 'Recommended'));
    picked = takesOne ? recommended.slice(0, 1) : recommended;
  }
  const taken = options.filter((option) => picked.includes(option) || hasType(option, 'Required'));
  return needsOne && taken.length === 0 ? options.slice(0, 1) : taken;
}

/** A `<file>` or `<folder>` as an overlay on the game's folder. */
async function place(copy: XmlElement, root: LayeredFolder): Promise<SourceFolder> {
  const { source = '', destination = source } = copy.attributes;
  const folder = await root.folder(source);
  const entry = folder ? sourceOf(folder) : (await root.file(source))?.source;
  if (!entry) {
    const reason = `its installer copies "${source}", which it does not hold`;
    throw new InstallError('not-a-mod', sourceOf(root).location, reason);
  }
  const path = splitPath(destination);
  if (entry.kind === 'folder') return placeAt(path, entry.location, await entry.list());
  const name = /(?:^|[\\/])$/.test(destination) ? entry.name : path.pop()!;
  return placeAt(path, entry.location, [renamed(entry, name)]);
}

/** Runs the installer of the folder `root`, with the options that were typed. */
export async function installFomod(
  configFile: SourceFile,
  root: LayeredFolder,
  mod: SourceEntry,
  typed: readonly string[],
): Promise<FomodInstall> {
  const config = await readConfig(configFile);
  const steps = select(config, 'installSteps', 'installStep');
  const all = steps.flatMap(groupsOf).flatMap(optionsOf);
  const chosen = matchOptions(mod, typed, all);
  // Steps that exclude each other often repeat a group, so a name chooses every option that has it.
  const elements = new Set(
    all.filter(({ name }) => chosen.some((own) => own.name === name)).map(({ element }) => element),
  );
  const lists = select(config, 'requiredInstallFiles');
  const flags = new Map<string, string>();
  const taken = new Set<string>();
  for (const step of steps) {
    if (!select(step, 'visible').every((condition) => holds(condition, flags))) continue;
    for (const { name, element } of groupsOf(step).flatMap((own) => takeFrom(own, elements, mod))) {
      taken.add(name);
      lists.push(...select(element, 'files'));
      for (const flag of select(element, 'conditionFlags', 'flag')) {
        flags.set(flag.attributes.name, flag.text);
      }
    }
  }
  const offered = [...new Set(all.map(({ name }) => name))];
  const unreached = chosen.find(({ name }) => !taken.has(name));
  if (unreached) {
    throw optionError(mod, `"${unreached.name}" is offered only with another of`, offered);
  }
  for (const pattern of select(config, 'conditionalFileInstalls', 'patterns', 'pattern')) {
    const isMet = select(pattern, 'dependencies').every((condition) => holds(condition, flags));
    if (isMet) lists.push(...select(pattern, 'files'));
  }
  const priority = ({ attributes }: XmlElement): number => Number(attributes.priority) || 0;
  const copies = lists.flatMap(childrenOf).sort((a, b) => priority(a) - priority(b));
  const overlays = await Promise.all(copies.toReversed().map((copy) => place(copy, root)));
  return { overlays, taken: [...taken], offered };
}
