import type { CreatorGroup } from '@v/body-plan';
import {
  type CustomizationOption,
  type CreatorPart,
  type CreatorPerspective,
  type CreatorResource,
  depotHash,
} from '@v/formats';
import { CREATOR_PARTS } from '@v/formats/internal';
import type { Tracer } from '../tracer.js';
import { MergedOption } from './merged-option.js';

export interface CreatorFile {
  readonly path: string;
  readonly resource: CreatorResource;
}

function fitsUnnamed({ kind, uiSlot, link }: CustomizationOption, target: MergedOption): boolean {
  const { info } = target;
  if (info.kind !== kind || (link && info.link !== link)) return false;
  if (!uiSlot.endsWith('*')) return uiSlot ? info.uiSlot === uiSlot : link !== '';
  return (
    info.uiSlot.startsWith(uiSlot.slice(0, -1)) && (kind !== 'appearance' || target.app !== '')
  );
}

/** One gender's creator with ArchiveXL's `customizations` merged in. */
export class MergedCreator {
  /** Head, then body, then arms; a mod's come after the game's. */
  readonly options: MergedOption[] = [];
  readonly groups: (CreatorGroup & { readonly options: string[] })[] = [];
  readonly perspectives: readonly CreatorPerspective[];
  readonly #byName = new Map<string, MergedOption>();
  readonly #remaps = new Map<bigint, string>();

  /** `remaps` is the resource's `resource.fix` paths: old `.app` to new. */
  constructor(
    base: CreatorFile | undefined,
    additions: readonly CreatorFile[],
    remaps: ReadonlyMap<string, string>,
    readonly tracer: Tracer,
  ) {
    this.perspectives = base?.resource.perspectives ?? [];
    for (const [from, to] of remaps) this.#remaps.set(depotHash(from), to);
    if (!base) return;
    for (const section of CREATOR_PARTS) {
      for (const info of base.resource[section].options) {
        const option = this.#append(info, section, base.path);
        option.app = this.remap(option.app);
      }
      for (const { name, options } of base.resource[section].groups) {
        this.groups.push({ name, section, options: [...options] });
      }
      for (const addition of additions) this.#addNamed(addition, section);
      for (const addition of additions) this.#addUnnamed(addition, section);
    }
  }

  /** By name, in one section or else in the first that has it. */
  find(name: string, section?: CreatorPart): MergedOption | undefined {
    if (section) return this.#byName.get(`${section} ${name}`);
    return CREATOR_PARTS.map((part) => this.find(name, part)).find(Boolean);
  }

  /** Where `resource.fix` has moved an `.app`. */
  remap(app: string): string {
    return (this.#remaps.size > 0 && this.#remaps.get(depotHash(app))) || app;
  }

  #append(info: CustomizationOption, section: CreatorPart, file: string): MergedOption {
    const option = new MergedOption(info, section, file, this.tracer);
    this.options.push(option);
    if (!this.find(info.name, section)) this.#byName.set(`${section} ${info.name}`, option);
    return option;
  }

  #addNamed({ path: file, resource }: CreatorFile, section: CreatorPart): void {
    const { groups, options } = resource[section];
    for (const added of groups) {
      const group = this.groups.find((one) => one.name === added.name && one.section === section);
      for (const name of added.options) group?.options.push(name);
    }
    for (const info of options.filter(({ name }) => name !== '')) {
      const known = this.find(info.name, section);
      // On an option that already exists, ArchiveXL reads `link` as the name of a sibling.
      const from = info.link ? options.find(({ name }) => name === info.link) : info;
      if (!known || !from) this.#append(info, section, file);
      else if (known.info.kind === from.kind) known.added.push({ from, app: from.resource, file });
    }
  }

  #addUnnamed({ path: file, resource }: CreatorFile, section: CreatorPart): void {
    let previous: { from: CustomizationOption; app: string } | undefined;
    for (const info of resource[section].options.filter(({ name }) => name === '')) {
      let added = { from: info, app: info.resource };
      if (info.kind === 'appearance') {
        const hasNone = new MergedOption(info, section, file, this.tracer).choices.length === 0;
        if (hasNone && previous)
          added = { from: previous.from, app: info.resource || previous.app };
        previous = added;
      }
      const wildcard = info.uiSlot.endsWith('*');
      for (const target of this.options) {
        if (target.section === section && fitsUnnamed(info, target)) {
          target.added.push({ ...added, file, wildcard });
        }
      }
    }
  }
}
