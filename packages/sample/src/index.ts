export { sampleAnimation, sampleAnimationAssets, type SampleAnimation } from './animation/index.js';
export { mannequin, sampleLooks, SKIN_TONES, WARDROBE } from './catalogue.js';
export type {
  CyberwareKind,
  Mannequin,
  SampleArea,
  SampleGarment,
  SampleLooks,
  SamplePart,
} from './catalogue-types.js';
export {
  SAMPLE_MODS,
  SAMPLE_OUTFIT,
  SAMPLE_SAVE,
  sampleItem,
  type SampleModName,
} from './install/names.js';
export { sampleFiles, sampleInstall, type SampleInstall } from './install/sample-files.js';
export { sampleMod } from './mods/sample-mod.js';
