export { sampleAnimation, sampleAnimationAssets, type SampleAnimation } from './animation/index.js';
export * from './catalogue.js';
export * from './install/index.js';
