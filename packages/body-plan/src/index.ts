export type { Area } from './clothing/areas.js';
export { type Clothing, dress, type Dressed, type ItemDecision } from './clothing/dress.js';
export type { WornItem } from './clothing/item.js';
export type { OutfitSlot, OutfitSlots } from './clothing/outfit-slots.js';
export {
  outfitSlotFor,
  type SlotAssignment,
  type SlottedRecord,
} from './clothing/slot-assignment.js';
export { defaultUnderwear, type Underwear } from './clothing/underwear.js';
export type { Component, Json } from './component.js';
export { type ArmCyberware, type ArmState, armState } from './creator/arms.js';
export { type CensorDecision, type CensorRole, censorRole } from './creator/censorship.js';
export type {
  CensorRule,
  Creator,
  CreatorGroup,
  CreatorOption,
  CreatorSection,
} from './creator/creator.js';
export { type FeetState, feetState } from './creator/feet.js';
export {
  type GroupDecision,
  type GroupNames,
  type GroupState,
  type HiddenByTag,
  type HiddenParts,
  selectGroups,
  type View,
} from './creator/groups.js';
export type { Gender } from './gender.js';
export {
  explainGarmentScore,
  garmentScore,
  isBodyClass,
  type ScoreExplanation,
  type ScoreTable,
} from './layering/garment-score.js';
export {
  type Layer,
  type LayerKind,
  maySqueeze,
  orderLayers,
  type SqueezeVerdict,
} from './layering/layers.js';
export {
  type ComponentOverride,
  maskComponent,
  type MaskedComponent,
  type MaskingItem,
} from './masks/apply-masks.js';
export { type ChunkMask, hasChunk, toChunkMask } from './masks/chunk-mask.js';
export type { MaskRule, TagMasks } from './masks/tag-masks.js';
export { type DiagnosedItem, diagnoseMorphRules, type MorphDiagnosis } from './morphs/diagnose.js';
export {
  dumpMorphRules,
  type EquippedItem,
  type MorphClaim,
  type MorphInfluence,
  type MorphRule,
  resolveMorphRules,
} from './morphs/morph-rules.js';
export { applyMorphInfluences, type MorphState } from './morphs/morph-state.js';
export { type Drawn, partsToDraw } from './plan/parts-to-draw.js';
export { planLoose, planV } from './plan/plan-v.js';
export type { Omission, Part, Plan, PlanInput, PlannedItem } from './plan/plan.js';
export { neededOptions } from './plan/select-options.js';
export type { Note, NoteBase, NoteCode, NoteFields, NoteOf } from './note.js';
export { PlanError, type PlanErrorCode } from './plan-error.js';
export type { Reason, ReasonCode, ReasonFields, ReasonOf } from './reason.js';
export { type Rules, RULES } from './rules.js';
