import type { Descriptor } from './descriptor.js';
import type { MergedCreator } from './merged-creator.js';
import type { Choice, MergedOption } from './merged-option.js';

/** The choices made in one creator: which position each option has, and which are active. */
export class Selection {
  readonly #own: Map<MergedOption, number>;
  readonly #families: Map<string, number>;

  /** The creator's defaults, or a copy of another selection. */
  constructor(
    readonly creator: MergedCreator,
    copied?: Selection,
  ) {
    this.#own = new Map(copied ? copied.#own : []);
    this.#families = new Map(copied ? copied.#families : []);
    if (copied) return;
    const controllers = creator.options.filter(({ info }) => info.link && info.linkController);
    // Of a family's controllers, the first that starts enabled has the last word.
    for (const { info } of [...controllers.filter((one) => one.info.enabled), ...controllers]) {
      if (!this.#families.has(info.link)) this.#families.set(info.link, info.defaultIndex);
    }
  }

  position(option: MergedOption): number {
    const { link, defaultIndex } = option.info;
    const position = this.#own.get(option) ?? this.#families.get(link) ?? defaultIndex;
    if (position >= 0 && position < option.choices.length) return position;
    return defaultIndex >= 0 && defaultIndex < option.choices.length ? defaultIndex : 0;
  }

  choice(option: MergedOption): Choice | undefined {
    return option.choices.at(this.position(option));
  }

  /** Sets an option, and every option that shares its link. */
  choose(option: MergedOption, position: number): void {
    const { link } = option.info;
    if (link) {
      this.#families.set(link, position);
      for (const other of this.#own.keys()) if (other.info.link === link) this.#own.delete(other);
    }
    this.#own.set(option, position);
  }

  /** Sets an option as a save has it, leaving the other saved members of its family alone. */
  restore(option: MergedOption, position: number, leadsFamily: boolean): void {
    this.#own.set(option, position);
    if (leadsFamily && option.info.link) this.#families.set(option.info.link, position);
  }

  /** The options that a switcher's choice names. */
  switched(switcher: MergedOption, choice: Choice | undefined): MergedOption[] {
    const { creator } = this;
    return (choice?.names ?? []).flatMap(
      (name) => creator.find(name, switcher.section) ?? creator.find(name) ?? [],
    );
  }

  /** The enabled options that no switcher governs. */
  roots(): MergedOption[] {
    const { options } = this.creator;
    const governed = new Set<string>();
    for (const option of options.filter(({ info }) => info.kind === 'switcher')) {
      for (const { names } of option.choices) for (const name of names) governed.add(name);
    }
    return options.filter(({ name, info }) => info.enabled && !governed.has(name));
  }

  /** In the creator's order, each with the switcher that turned it on, if one did. */
  active(): Map<MergedOption, MergedOption | undefined> {
    const reached = new Map<MergedOption, MergedOption | undefined>();
    for (const root of this.roots()) reached.set(root, undefined);
    for (const option of reached.keys()) {
      if (option.info.kind !== 'switcher') continue;
      for (const next of this.switched(option, this.choice(option))) {
        if (!reached.has(next)) reached.set(next, option);
      }
    }
    const ordered = this.creator.options.filter((option) => reached.has(option));
    return new Map(ordered.map((option) => [option, reached.get(option)]));
  }

  /** What an option gives as it stands: nothing for a switcher, Off, or a mere controller. */
  describe(option: MergedOption): Descriptor | undefined {
    const { kind } = option.info;
    const choice = kind === 'switcher' ? undefined : this.choice(option);
    if (!choice?.name) return undefined;
    if (kind === 'morph') {
      return { ...identify(option), morph: { region: option.name, target: choice.name } };
    }
    const app = choice.app ?? option.app;
    return app ? { ...identify(option), appearance: { app, definition: choice.name } } : undefined;
  }
}

export function censorRule(flags: number, action: string): Descriptor['censor'] {
  return flags ? { flags, action: action === 'activate' ? 'Activate' : 'Deactivate' } : undefined;
}

/** What a descriptor says of its option, whatever the choice. */
export function identify({ name, section, info }: MergedOption): Descriptor {
  const { uiSlot, link, censorFlags, censorAction } = info;
  return { name, section, uiSlot, link, censor: censorRule(censorFlags, censorAction) };
}
