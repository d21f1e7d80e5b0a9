export { RendererError, type RendererErrorCode } from './errors.js';
export type { Lighting } from './lighting/viewer-lights.js';
export type { LossCause, RendererNoteFields } from './notes.js';
export type { Display, Section } from './object/display.js';
export { HEAT_COLORS, layerColors } from './object/layer-colors.js';
export type { Picked } from './object/pick.js';
export type { ShownPose } from './skeleton/posing.js';
export type { Region } from './object/regions.js';
export {
  createVObject,
  type UpdateResult,
  type VObject,
  type VObjectOptions,
} from './object/v-object.js';
export type { Point } from './space.js';
export type { Theme } from './viewer/backdrop.js';
export { linkCameras } from './viewer/link-cameras.js';
export { type Angles, type CameraState, type ViewName, VIEWS } from './viewer/orbit-camera.js';
export { type Picture, type Shot, takePicture } from './viewer/take-picture.js';
export type {
  SnapshotOptions,
  ViewerEvent,
  ViewerOptions,
  ViewerStats,
} from './viewer/viewer-types.js';
export { createViewer, type Viewer } from './viewer/viewer.js';
