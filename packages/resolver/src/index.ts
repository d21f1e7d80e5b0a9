export type {
  PartData,
  PartMount,
  PartRig,
  ResolvedComponent,
} from './appearance/resolved-component.js';
export { parseDynamicName, parseSelector } from './archive-xl/dynamic-name.js';
export { snakeCase, substitute } from './archive-xl/substitution.js';
export { cancelPoint } from './cancel-point.js';
export type * from './catalog/entries.js';
export { CONSTANTS, type GameConstants } from './constants.js';
export type { ResolvedOption } from './creator/resolve-option.js';
export type { Described, Descriptor } from './creator/descriptor.js';
export type {
  DecodedCounts,
  DefaultVReport,
  DoctorFailure,
  DoctorOptions,
  DoctorReport,
} from './doctor/report.js';
export type * from './game-types.js';
export { createGame, mountGame } from './game.js';
export * from './inventory/index.js';
export { stateAttributes } from './items/item-state.js';
export type * from './items/resolved-item.js';
export * from './load/index.js';
export type { ResolvedMaterials } from './materials/resolved-materials.js';
export { memo } from './memo.js';
export { nearNames } from './near-names.js';
export type { BrokenLink, LinkCause, LinkCode, LinkNote } from './note-codes.js';
export { type Note, uniqueNotes } from './notes.js';
export { readMorphRules } from './plan/morph-rules.js';
export type * from './report/reports.js';
export * from './request.js';
export type { Geometry, GeometryResource, PatchedAppearance } from './resources/geometry.js';
export type { Resources } from './resources/resources.js';
export * from './sources/index.js';
export { MissingResource, type TraceStep } from './tracer.js';
