export { boundGender } from '../loose/bound-gender.js';
export { loadLooseFiles, type LooseOptions } from '../loose/load-loose-files.js';
export { type LooseFile, projectAround } from '../loose/loose-depot.js';
export type { Assets, LoadedResource, PartAssets } from './assets.js';
export type { LoadNoteFields } from './notes.js';
export {
  type Loaded,
  planAndLoad,
  type PlanAndLoadOptions,
  type Subject,
} from './plan-and-load.js';
