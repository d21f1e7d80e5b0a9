// For the other @v packages. It can change in any release.
export { jointPosition } from './mesh/joint-lists.js';
