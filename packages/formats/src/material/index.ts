export type * from '../multilayer/multilayer.js';
export { layerOverrides } from '../multilayer/settings.js';
export type * from '../profiles/profiles.js';
export { mipLayout, type MipLayout } from '../texture/mip-layout.js';
export type * from '../texture/texture.js';
export type * from './material.js';
export { readMaterial, toMaterial } from './read-material.js';
export {
  readMaterialResource,
  resourcePaths,
  toMaterialResource,
  type MaterialResource,
} from './resource.js';
