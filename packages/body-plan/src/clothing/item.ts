import type { Component } from '../component.js';
import type { MaskingItem } from '../masks/apply-masks.js';

/** A clothing item, as far as it resolved. */
export interface WornItem extends MaskingItem {
  /** The record, such as `Items.Jacket_01_basic_01`. */
  readonly id: string;
  /** The equipment area, such as `OuterChest`. It is also the item's slot in morph rules. */
  readonly area: string;
  /** Item tags, from the cooked preset, the root entity, the definition and the record. */
  readonly tags?: readonly string[];
  /** The cooked preset's tags. They size a component whose part has no size tag. */
  readonly presetTags?: readonly string[];
  readonly components?: readonly Component[];
  /** A save's `isHidden`. */
  readonly hidden?: boolean;
  /** The record's `garmentOffset`. */
  readonly garmentOffset?: number;
  /** In an EquipmentEx outfit: the slot, with or without `OutfitSlots.` before it. */
  readonly outfitSlot?: string;
  /** The type that morph rules match, such as `Boots.High`. */
  readonly equipmentType?: string;
}

export function hasTag(item: WornItem, tag: string): boolean {
  return !!(item.tags?.includes(tag) || item.definitionTags?.includes(tag));
}
