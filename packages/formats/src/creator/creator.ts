export type CreatorPart = 'head' | 'body' | 'arms';

export const CREATOR_PARTS: readonly CreatorPart[] = ['head', 'body', 'arms'];

/** What picking a choice does besides drawing, such as `EquipItem`. */
export interface CreatorAction {
  readonly type: string;
  readonly params: string;
}

export interface CreatorChoice {
  /** A definition of the option's `.app`, or a morph target. Empty for Off and in a switcher. */
  readonly name: string;
  /** A localisation key or plain text. */
  readonly localizedName: string;
  /** The options that a switcher's choice activates. */
  readonly names: readonly string[];
  readonly tags: readonly string[];
  readonly actions: readonly CreatorAction[];
  /** RGBA of its swatch, 0 to 255. */
  readonly color?: readonly [number, number, number, number];
}

export interface CustomizationOption {
  readonly kind: 'appearance' | 'morph' | 'switcher';
  /** Empty in a mod's addition that extends other options by `uiSlot` or `link`. */
  readonly name: string;
  readonly uiSlot: string;
  readonly localizedName: string;
  /** Menu order. */
  readonly index: number;
  readonly defaultIndex: number;
  readonly hidden: boolean;
  readonly enabled: boolean;
  /** Options with one link share the position of their choice. */
  readonly link: string;
  readonly linkController: boolean;
  /** A bit per category; 1 is nudity. */
  readonly censorFlags: number;
  readonly censorAction: 'activate' | 'deactivate';
  /** An appearance option's `.app`; empty for none. */
  readonly resource: string;
  readonly choices: readonly CreatorChoice[];
}

export interface CustomizationGroup {
  readonly name: string;
  /** Option names. */
  readonly options: readonly string[];
}

export interface CustomizationSection {
  readonly options: readonly CustomizationOption[];
  readonly groups: readonly CustomizationGroup[];
}

/** One logical group, split by camera. */
export interface CreatorPerspective {
  readonly name: string;
  readonly fpp: string;
  readonly tpp: string;
}

/** An `.inkcharcustomization`: the creator of one body gender, or a mod's addition to it. */
export interface CreatorResource extends Readonly<Record<CreatorPart, CustomizationSection>> {
  readonly version: number;
  readonly perspectives: readonly CreatorPerspective[];
}
