// What the sibling packages share. It is no public API, and may change in any release.
export { isMeshFile } from './inputs/input.js';
export { hasSoundSupport, supportKeptNote, withSupport } from './support/bake-mesh.js';
