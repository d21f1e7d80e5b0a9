import type { CreatorSection } from '@v/body-plan';

export interface ItemEntry {
  /** What `wear` takes: the record's name, or its id as text when the name is unknown. */
  readonly record: string;
  readonly label: string;
  readonly area: string;
  /** The mod that declares it. */
  readonly mod?: string;
}

export interface ChoiceEntry {
  /** What `choices` takes. */
  readonly value: string;
  readonly label: string;
  /** RGBA of its swatch, 0 to 255. */
  readonly color?: readonly [number, number, number, number];
  /** The shape that a morph option's choice sets. Absent for the base shape. */
  readonly morph?: string;
}

export interface OptionEntry {
  readonly name: string;
  readonly label: string;
  readonly section: CreatorSection;
  readonly kind: 'appearance' | 'morph' | 'switcher';
  /** The `value` of the current choice. */
  readonly value: string;
  readonly choices: readonly ChoiceEntry[];
}

export interface BodyEntry {
  /** What `body` takes. */
  readonly name: string;
  /** What `{body}` stands for in a path. */
  readonly attribute: string;
  /** The installed body carries its tag. */
  readonly active: boolean;
  /** The `.xl` file that declares it, or else a mesh that is refitted for it. */
  readonly file: string;
}

export interface ArmsEntry {
  /** What `arms` takes. */
  readonly record: string;
  readonly label: string;
  /** The holster state, such as `holstered_strong`. */
  readonly state: string;
}

export interface ClipEntry {
  readonly name: string;
  /** Seconds. */
  readonly duration: number;
  /** It is the one that `idle` means. */
  readonly idle: boolean;
}
