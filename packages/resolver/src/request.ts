import type { Gender, MorphRule, View } from '@v/body-plan';
import type { Save } from '@v/formats';

/** Morph rules, and the equipment types that they match. `readMorphRules` reads one from a file. */
export interface MorphRuleSet {
  /** Their slots are equipment areas, such as `Feet`. */
  readonly rules: readonly MorphRule[];
  /** By record name. A record that is not listed takes the type of its `$base`. */
  readonly equipmentTypes: Readonly<Record<string, string>>;
}

/** A change to try on an item or a part, with no file edited. */
export interface WhatIf {
  /** Replaces the component's prefix, as `t2` or `t2_`. Empty removes it. */
  readonly prefix?: string;
  /** Replaces the part's size tag, such as `Large`. Empty removes it. */
  readonly sizeTag?: string;
  /** On an item: tags to add to its definition, such as `hide_Torso`. */
  readonly tags?: readonly string[];
}

/** Which V to plan. With nothing set, it is the creator's default feminine V, undressed. */
export interface PlanRequest {
  /** A save has its own, and a different one here is an error. */
  readonly gender?: Gender;
  /** A `sav.dat`, which gives the choices, clothes and arm cyberware. */
  readonly save?: Uint8Array | Save;
  /** By option name: a choice's name or label, or its position from 0. They beat the save's. */
  readonly choices?: Readonly<Record<string, string | number>>;
  /** Item records. Each replaces what the save wears in its area. */
  readonly wear?: readonly string[];
  /** Leaves the save's own clothes off. */
  readonly undress?: boolean;
  /** Adds the underwear items that the game equips by itself. */
  readonly underwear?: boolean;
  /**
   * Wears the items as an EquipmentEx outfit. When absent it is on if the save's is, or if two
   * items in `wear` share an area and have different outfit slots.
   */
  readonly outfit?: boolean;
  /** A body mod's tag, such as `EBB`. When absent, the one that the install activates. */
  readonly body?: string;
  /** An arm cyberware record. Empty for none, whatever the save has. */
  readonly arms?: string;
  /** When absent, those of the install's `r6/vbody/morph-rules.yaml`, if it has one. */
  readonly morphRules?: MorphRuleSet;
  readonly uncensored?: boolean;
  /** `third-person` when absent. */
  readonly view?: View;
  /** The clip that V will stand in. The creator's idles lift bare feet. */
  readonly pose?: string;
  /** Plans the head alone. */
  readonly headOnly?: boolean;
  /** By a part's id, or by its owner for all of an item's or option's parts. */
  readonly whatIf?: Readonly<Record<string, WhatIf>>;
}

export type RequestErrorCode =
  | 'unknown-record'
  | 'not-wearable'
  | 'unknown-option'
  | 'unknown-choice'
  | 'unknown-thing'
  | 'unknown-gender'
  | 'gender-mismatch';

/** A request that names something the install does not have. */
export class RequestError extends Error {
  override readonly name = 'RequestError';
  readonly code: RequestErrorCode;
  /** Names that may have been meant, nearest first. The message lists them too. */
  readonly near: readonly string[];

  constructor(code: RequestErrorCode, message: string, near: readonly string[] = []) {
    super(message);
    this.code = code;
    this.near = near;
  }
}
