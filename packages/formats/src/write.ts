export { writeAnimGraph } from './animation/write-anim-graph.js';
export { writeAnimSet } from './animation/write-anim-set.js';
export { writeRig } from './animation/write-rig.js';
export { writeArchive, type WriteArchiveOptions } from './archive/write-archive.js';
export {
  type AppendixWriter,
  node,
  type RedInput,
  type RedNode,
  type RedProperty,
} from './cr2w/red-node.js';
export { writeCr2w, type WriteCr2wOptions } from './cr2w/write-cr2w.js';
export { writePackage, type WritePackageOptions } from './cr2w/write-package.js';
export { type CreatorInput, type CreatorOptionInput, writeCreator } from './creator/write.js';
export {
  type ComponentInput,
  type DefinitionInput,
  type EntityInput,
  writeAppearances,
  writeEntity,
} from './entity/write.js';
export { writeMaterial } from './material/write-material.js';
export { writeMaterialResource } from './material/write-resource.js';
export { type EditableMesh, editMesh } from './mesh/edit-mesh.js';
export { writeMesh, type WriteMeshOptions } from './mesh/write-mesh.js';
export { writeMorphTarget, type WriteMorphTargetOptions } from './mesh/write-morph-target.js';
export { type SaveDraft, writeSave } from './save/write-save.js';
export {
  writeFactory,
  writeInkAtlas,
  writeLocalization,
  writeVisualTagPreset,
} from './tables/write.js';
export { writeUiTexture } from './texture/write-texture.js';
export {
  type FlatDraft,
  type RecordDraft,
  writeTweakDb,
  writeTweakNames,
} from './tweakdb/write-tweakdb.js';
export { assertSound, verifyFile, type VerifyOptions } from './verify/verify-file.js';
export type { Invariant, Violation } from './verify/violation.js';
