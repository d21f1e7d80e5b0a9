export { ALL_CHUNKS } from './class-defaults.js';
export type { PackageLayout } from './layout.js';
export type { Vec3, Vec4 } from './maths.js';
export { readCr2w, type Cr2wFile, type EmbeddedFile } from './read-cr2w.js';
export { readPackage, type ObjectPackage } from './read-package.js';
export { RedObject } from './red-object.js';
export { RedBuffer, type RedValue } from './red-value.js';
