/** The data that each reason carries, by code. docs/codes.md is made from this. */
export interface ReasonFields {
  // Items
  /** The item is worn in its area. */
  equipped: { readonly area: string };
  /** The active wardrobe set shows the item, or takes its place. */
  wardrobe: {};
  /** The wardrobe set's item is not shown, since the equipped one is tagged `TransmogBlocked`. */
  'transmog-blocked': {};
  /** An EquipmentEx outfit takes the equipped item's place. */
  outfit: {};
  /** The item is worn in a slot of an EquipmentEx outfit. */
  'outfit-slot': { readonly slot: string };
  /** A save marks the item as hidden, and no tag explains it. */
  'player-hid': {};
  /** A visible item's tag hides it. */
  'hide-tag': { readonly item: string; readonly tag: string };
  /** A visible item is worn over it. */
  'under-clothing': { readonly item: string };

  // Creator groups
  /** The view reads the group. */
  view: { readonly view: string };
  /** A masculine V's body draws his feet. */
  'no-feet-states': {};
  /** No footwear is visible, so the feet are flat. */
  barefoot: {};
  /** Footwear lifts the feet. */
  footwear: { readonly tag?: 'HighHeels' | 'FlatShoes' };
  /** The footwear is tagged `force_FlatFeet`. */
  'forced-flat': {};
  /** The creator's puppet has lifted feet and the default arms, whatever is equipped. */
  'creator-puppet': {};
  /** One of the creator's idles lifts bare feet. */
  'creator-idle': { readonly pose: string };
  /** No arm cyberware is equipped. */
  'no-cyberware': {};
  /** The arm cyberware names this group. */
  'arm-cyberware': { readonly item: string; readonly group: string };
  /** The arm cyberware leads to no group, so the default arms are drawn. */
  'arms-fallback': { readonly item: string };

  // Censorship
  /** The option has no censorship rule. */
  'no-censor-rule': {};
  /** A morph applies whether or not V is censored. */
  'censored-morph': {};
  /** Uncensored was asked for, which turns the option on or off. */
  uncensored: {};
  /** Censorship turns the option off, and it has no twin. */
  censored: {};
  /** The option is a cover: censorship turns it on, and it has no twin. */
  cover: {};
  /** The option is skin that draws while every cover does. */
  covered: { readonly partner: string };
  /** The option is censored skin, which draws when a cover is lost. */
  twin: { readonly partner: string };
  /** A cover is lost, so the skin's censored twin draws instead. */
  'censored-twin': {};
  /** A cover is lost and no twin can stand in, so the body is not drawn. */
  'body-withdrawn': {};
  /** A save lists the option, and the creator does not define it. */
  'unknown-option': {};

  // Components
  /** The input gives the option no components. */
  'no-components': {};
  /** The appearance lists the same component twice. */
  repeated: {};
  /** The component is disabled. */
  disabled: {};
  /** No chunk of the component is left to draw. */
  masked: { readonly by: readonly Reason[] };
  /** A tag of an item's definition hides or shows chunks. */
  'tag-mask': { readonly item: string; readonly tag: string };
  /** An item's override hides chunks. */
  'override-mask': { readonly item: string };
  /** An item's override sets the mesh appearance. */
  'override-appearance': { readonly item: string; readonly meshAppearance: string };

  // Layers
  /** The terms of the garment score. */
  'garment-score': { readonly prefixScore: number; readonly tagScore: number };
  /** The record's or the outfit slot's offset is added to the score. */
  'garment-offset': { readonly garmentOffset: number };
  /** The outer garment scores higher, and squeezes the inner. */
  'higher-score': {};
  /** The outer garment scores lower, and does not squeeze. */
  'lower-score': {};
  /** Garments of one score leave each other alone. */
  'equal-scores': {};
  /** The body and decals squeeze nothing. */
  'not-a-garment': {};
  /** The body and decals are never squeezed. */
  'never-squeezed': {};

  // Morph rules
  /** One rule sets the morph. */
  'only-rule': {};
  /** Of the rules that match one item, the last wins. */
  'later-rule': { readonly matches: number };
  /** Between items, the largest magnitude wins. */
  'largest-magnitude': { readonly loserSlot: string };
  /** Between equal magnitudes, the slot that sorts first wins. */
  'alphabetical-tie': { readonly loserSlot: string };
  /** The rule sets its morph. */
  applied: {};
  /** Nothing is worn in the rule's slot. */
  'slot-empty': { readonly slot: string };
  /** The item in the rule's slot is of another type. */
  'type-mismatch': { readonly types: readonly string[] };
  /** Nothing is worn in the rule's target slot. */
  'target-slot-empty': { readonly slot: string };
  /** The item in the target slot has no mesh. */
  'no-mesh': { readonly slot: string };
  /** No mesh in the target slot has the morph. */
  'morph-missing': { readonly slot: string; readonly morph: string };
  /** A later rule sets the same morph for the same item. */
  replaced: {};
  /** Another item's rule wins the morph. */
  outweighed: { readonly winner: number };
}

export type ReasonCode = keyof ReasonFields;

/** The reason with one of these codes. */
export type ReasonOf<Code extends ReasonCode> = {
  [Each in Code]: { readonly code: Each; readonly message: string } & ReasonFields[Each];
}[Code];

/** Why a rule decided as it did. The message is for people; programs read the code and its fields. */
export type Reason = ReasonOf<ReasonCode>;
