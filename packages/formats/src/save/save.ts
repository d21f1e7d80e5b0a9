import type { TweakId } from '../tweakdb/tweak-id.js';

/** When a creator choice applies, by the player's censorship settings. */
export interface SavedCensorship {
  /** A bit per category; 1 is nudity. With none set, the choice always applies. */
  readonly censorFlags: number;
  readonly censorAction: 'activate' | 'deactivate';
}

export interface SavedAppearance extends SavedCensorship {
  /** Depot hash of an `.app`. */
  readonly app: bigint;
  readonly definition: string;
  readonly option: string;
}

export interface SavedMorph extends SavedCensorship {
  readonly region: string;
  readonly target: string;
}

export interface SavedGroup {
  readonly name: string;
  readonly appearances: readonly SavedAppearance[];
  readonly morphs: readonly SavedMorph[];
}

export interface SavedPerspective {
  readonly name: string;
  readonly fpp: string;
  readonly tpp: string;
}

/** The creator's results, for every camera, holster, feet and censorship state at once. */
export interface SavedCreator {
  readonly presetVersion: number;
  readonly gender: 'female' | 'male';
  readonly voice: 'female' | 'male';
  readonly head: readonly SavedGroup[];
  readonly arms: readonly SavedGroup[];
  readonly body: readonly SavedGroup[];
  readonly perspectives: readonly SavedPerspective[];
  readonly tags: readonly string[];
}

/** One equipment area that holds, shows or hides something. */
export interface SavedArea {
  /** A `gamedataEquipmentArea` name, such as `OuterChest`. Arm cyberware is in `ArmsCW`. */
  readonly area: string;
  /** The item in the active slot. */
  readonly item?: TweakId;
  /** The wardrobe's override. It counts only while a set is active. */
  readonly visualItem?: TweakId;
  /** By the player, by an empty place in the active set, or by another item's tag. */
  readonly hidden: boolean;
}

export interface SavedOutfitPart {
  readonly item: TweakId;
  /** An `OutfitSlots.*` record. */
  readonly slot: TweakId;
}

/** What `sav.dat` says about V's looks. */
export interface Save {
  readonly saveVersion: number;
  /** 2120 is game 2.12. */
  readonly gameVersion: number;
  readonly creator: SavedCreator;
  readonly equipment: readonly SavedArea[];
  /** The active wardrobe set, from 0; absent when there is none. */
  readonly wardrobeSet?: number;
  /** The active EquipmentEx outfit; absent when there is none. */
  readonly outfit?: readonly SavedOutfitPart[];
  /** Why a part other than the creator's could not be read. That part is then empty. */
  readonly problems: readonly string[];
}
