export { RendererError, type RendererErrorCode } from './errors.js';
export type { Lighting, Point } from './lighting/light-rig.js';
export type { Display, Section } from './object/display.js';
export { HEAT_COLORS, layerColors } from './object/layer-colors.js';
export type { Picked } from './object/pick.js';
export type { Pose } from './object/posing.js';
export type { Region } from './object/regions.js';
export {
  createVObject,
  type UpdateResult,
  type VObject,
  type VObjectOptions,
} from './object/v-object.js';
export type { Theme } from './viewer/backdrop.js';
export { linkCameras } from './viewer/link-cameras.js';
export { type Angles, type CameraState, type ViewName, VIEWS } from './viewer/orbit-camera.js';
export type * from './viewer/viewer-types.js';
export { createViewer, type Viewer } from './viewer/viewer.js';
export type { RendererNoteFields } from './notes.js';
