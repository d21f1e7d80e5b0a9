import { type CreatorChoice, type CustomizationOption, type CreatorPart } from '@v/formats';
import type { Tracer } from '../tracer.js';

/** A choice that may come from a mod, whose own `.app` then holds the definition. */
export interface Choice extends CreatorChoice {
  readonly app?: string;
  /** The addition that brought it. */
  readonly addedBy?: string;
}

/** Choices that a mod adds to an option. */
export interface AddedChoices {
  readonly from: CustomizationOption;
  readonly app: string;
  readonly file: string;
  /** A wildcard skips options that have no choices of their own. */
  readonly wildcard?: boolean;
}

/** A creator option with what mods do to it. Its choices are merged on first use. */
export class MergedOption {
  readonly name: string;
  /** Its `.app`, after `resource.fix`. */
  app: string;
  readonly added: AddedChoices[] = [];
  #choices?: readonly Choice[];

  constructor(
    readonly info: CustomizationOption,
    readonly section: CreatorPart,
    /** The creator resource or addition that defines it. */
    readonly file: string,
    private readonly tracer: Tracer,
  ) {
    this.name = info.name;
    this.app = info.resource;
  }

  get choices(): readonly Choice[] {
    return (this.#choices ??= this.#merge());
  }

  #read(option: CustomizationOption, file: string): readonly CreatorChoice[] {
    try {
      return option.choices;
    } catch (error) {
      this.tracer.unreadable('creator resource', file, error);
      return [];
    }
  }

  #merge(): readonly Choice[] {
    const own = this.#read(this.info, this.file);
    if (this.added.length === 0) return own;
    const keyOf = (choice: CreatorChoice): string =>
      this.info.kind === 'appearance' ? choice.name : choice.localizedName;
    const merged: Choice[] = [...own];
    const places = new Map(
      merged.map((choice, index) => [keyOf(choice), index] as const).reverse(),
    );
    for (const { from, app, file, wildcard } of this.added) {
      if (wildcard && own.length === 0) continue;
      for (const choice of this.#read(from, file)) {
        const place = places.get(keyOf(choice)) ?? merged.length;
        places.set(keyOf(choice), place);
        const replaced = merged.at(place);
        merged[place] = {
          ...choice,
          addedBy: file,
          app: replaced ? replaced.app : app || undefined,
        };
      }
    }
    return merged;
  }
}
