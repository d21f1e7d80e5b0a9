export type { Body } from './bodies/body.js';
export type { EditOptions } from './edit/edit-garments.js';
export { WorkshopError, type WorkshopErrorCode } from './errors.js';
export { type IconReport, icons, type IconsOptions, type IconsResult } from './icons/icons.js';
export type { IconShot, TakePicture } from './icons/photograph.js';
export type {
  AddOnLayout,
  BodyInput,
  JobOptions,
  JobProgress,
  JobResult,
  MeshReport,
} from './job.js';
export type { SkipCause, WorkshopNoteFields } from './notes.js';
export type { RefitOptions } from './refit/options.js';
export { refit, type RefitReport, type RefitResult } from './refit/refit.js';
export type { TaggedBody } from './refit/targets.js';
export {
  type RefitClipping,
  RefitSolver,
  type RefitTask,
  type RefitTaskResult,
} from './refit/task.js';
export {
  addSupport,
  removeSupport,
  type SupportJobOptions,
  type SupportReport,
} from './support/support.js';
export { addWeights, type WeightsReport } from './weights/weights.js';
