export type { AnimationAssets, ClipSet, HelperRig } from './animation/animation-assets.js';
export type { AnimSet, Clip, ClipChannel, ClipCurve } from './animation/clip.js';
export type {
  AimNode,
  AnimGraph,
  AxisLimit,
  BlendConstraintNode,
  BounceNode,
  ExtendTracksNode,
  ExtendTransformsNode,
  GraphAxis,
  GraphChannel,
  GraphInput,
  GraphNode,
  LimitNode,
  QsTransform,
  SetTransformNode,
  SplineNode,
  TwistNode,
  UnknownNode,
} from './animation/graph.js';
export { readAnimGraph } from './animation/read-anim-graph.js';
export { readAnimSet } from './animation/read-anim-set.js';
export { readRig } from './animation/read-rig.js';
export type { Rig } from './animation/rig.js';
export { type ArchiveHit, ArchiveSet } from './archive/archive-set.js';
export { type Archive, openArchive, type ReadRange } from './archive/archive.js';
export { depotHash } from './bytes/depot-path.js';
export type { PackageLayout } from './cr2w/layout.js';
export type { Vec3, Vec4 } from './cr2w/maths.js';
export { type Cr2wFile, type EmbeddedFile, readCr2w } from './cr2w/read-cr2w.js';
export { type ObjectPackage, readPackage } from './cr2w/read-package.js';
export { RedObject } from './cr2w/red-object.js';
export { RedBuffer, type RedValue } from './cr2w/red-value.js';
export type {
  CreatorAction,
  CreatorChoice,
  CustomizationGroup,
  CustomizationOption,
  CreatorPart,
  CreatorPerspective,
  CreatorResource,
  CustomizationSection,
} from './creator/creator.js';
export { readCreator } from './creator/read-creator.js';
export type {
  AppearanceDefinition,
  AppearanceResource,
  PartComponentOverride,
  PartOverrides,
} from './entity/appearance.js';
export type {
  AnimationEntry,
  Animator,
  EntityComponent,
  ComponentSlot,
  Drawable,
  ParentBinding,
  Placement,
} from './entity/component.js';
export type { Entity, EntityAppearance } from './entity/entity.js';
export { readAppearances } from './entity/read-appearances.js';
export { readEntity } from './entity/read-entity.js';
export { type FilePosition, FormatError, type FormatErrorCode } from './errors.js';
export type {
  Material,
  MaterialInstance,
  MaterialTemplate,
  MaterialValue,
} from './material/material.js';
export { readMaterial } from './material/read-material.js';
export { type MaterialResource, readMaterialResource } from './material/resource.js';
export { decodeMesh, readMesh } from './mesh/decode-mesh.js';
export {
  type GeometryFile,
  type MaterialEntry,
  type MeshFile,
  type MorphTargetFile,
  openGeometry,
} from './mesh/mesh-file.js';
export type {
  ChunkSkin,
  GarmentData,
  Mesh,
  MeshAppearance,
  MeshChunk,
  Morph,
} from './mesh/mesh.js';
export type { ChunkInfo } from './mesh/render-blob.js';
export {
  ControlFileError,
  type FileProblemKind,
  type LineProblem,
  type ProblemFields,
  type ProblemKind,
} from './mods/problem.js';
export { readMo2Modlist, readModlist } from './mods/read-modlist.js';
export { readTweakFile, TweakEntry, type TweakFile } from './mods/tweaks/read-tweak-file.js';
export { readTweakSource, type TweakSourceFile } from './mods/tweaks/read-tweak-source.js';
export { readXl } from './mods/xl/read-xl.js';
export type {
  XlAnimation,
  XlChunkRule,
  XlFile,
  XlFix,
  XlLocalization,
  XlMapping,
  XlPatch,
  XlTagOverride,
  XlText,
} from './mods/xl/xl-file.js';
export type {
  YamlList,
  YamlMap,
  YamlNode,
  YamlNull,
  YamlPair,
  YamlScalar,
} from './mods/yaml/yaml-node.js';
export type {
  LayerOverrides,
  LayerTemplate,
  Levels,
  MultilayerLayer,
  MultilayerMask,
  MultilayerSetup,
  OverrideKeys,
} from './multilayer/multilayer.js';
export type { FormatNote, FormatNoteFields } from './notes.js';
export type { Gradient, GradientStop, HairProfile, SkinProfile } from './profiles/profiles.js';
export type { Decompress, ReadOptions } from './read-options.js';
export { readSave } from './save/read-save.js';
export type {
  Save,
  SavedAppearance,
  SavedArea,
  SavedCensorship,
  SavedCreator,
  SavedGroup,
  SavedMorph,
  SavedOutfitPart,
  SavedPerspective,
} from './save/save.js';
export { type FactoryRow, readFactory } from './tables/factory.js';
export { type AtlasPart, type InkAtlas, readInkAtlas } from './tables/ink-atlas.js';
export { type LocalizationEntry, readLocalization } from './tables/localization.js';
export { type EntityTags, readVisualTagPreset } from './tables/visual-tag-preset.js';
export type { Texture, TextureFormat } from './texture/texture.js';
export type { FlatElements, FlatType, FlatValues } from './tweakdb/flat-types.js';
export { readTweakNames } from './tweakdb/read-tweak-names.js';
export { readInheritanceMap, readTweakDb, type TweakDb } from './tweakdb/read-tweakdb.js';
export { flatId, formatTweakId, parseTweakId, tweakId, type TweakId } from './tweakdb/tweak-id.js';
