export { packMask } from '../multilayer/pack-mask.js';
export { writeMaterial } from './write-material.js';
export { writeMaterialResource } from './write-resource.js';
