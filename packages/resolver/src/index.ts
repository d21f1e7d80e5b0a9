export type {
  PartData,
  PartMount,
  PartRig,
  ResolvedComponent,
} from './appearance/resolved-component.js';
export type {
  ArmsEntry,
  BodyEntry,
  ChoiceEntry,
  ClipEntry,
  ItemEntry,
  OptionEntry,
} from './catalog/entries.js';
export { CONSTANTS, type GameConstants } from './constants.js';
export type { Described, Descriptor } from './creator/descriptor.js';
export type { ResolvedOption } from './creator/resolve-option.js';
export type { Container, ContainerGroup, Depot, DepotFile } from './depot/depot.js';
export type {
  DecodedCounts,
  DefaultVReport,
  DoctorFailure,
  DoctorOptions,
  DoctorReport,
} from './doctor/report.js';
export { createGame, mountGame } from './game.js';
export type { Game, GameOptions, LoadOptions, ResolvedPlan } from './game-types.js';
export type { ItemState, ResolvedItem } from './items/resolved-item.js';
export type { Assets, LoadedResource, PartAssets } from './load/assets.js';
export type { LoadNoteFields } from './load/notes.js';
export {
  type Loaded,
  planAndLoad,
  type PlanAndLoadOptions,
  type Subject,
} from './load/plan-and-load.js';
export { loadLooseFiles, type LooseOptions } from './loose/load-loose-files.js';
export { type LooseFile, projectAround } from './loose/loose-depot.js';
export type { ResolvedMaterials } from './materials/resolved-materials.js';
export type { BrokenLink, LinkCause, LinkCode, LinkNote } from './note-codes.js';
export type { Note } from '@v/body-plan';
export { readMorphRules } from './plan/morph-rules.js';
export type { Explanation } from './report/reports.js';
export {
  type MorphRuleSet,
  type PlanRequest,
  RequestError,
  type RequestErrorCode,
  type WhatIf,
} from './request.js';
export type { Geometry, GeometryResource, PatchedAppearance } from './resources/geometry.js';
export type { Resources } from './resources/resources.js';
export type { Scratch, UnpackTools } from './sources/download/unpacking.js';
export type {
  FileContent,
  FileMap,
  SourceEntry,
  SourceFile,
  SourceFolder,
} from './sources/files.js';
export type {
  ControlFile,
  Install,
  InstallOptions,
  InstallSources,
  MountedMod,
  MountedXl,
  Overlay,
  Progress,
} from './sources/install.js';
export { InstallError, type InstallErrorCode } from './sources/install-error.js';
export { memoryFile, memoryFolder } from './sources/memory.js';
export { mountInstall } from './sources/mount-install.js';
export type { SkippedFile, SourceNoteFields } from './sources/source-notes.js';
export { MissingResource, type TraceStep } from './tracer.js';
export type {
  DropCause,
  DroppedRecord,
  FieldEdit,
  Flat,
  FlatKinds,
  RecordRef,
  ResourceFlat,
  TweakOrigin,
  TweakRecord,
  Tweaks,
} from './tweaks/tweaks.js';
