// What the sibling packages share. It is no public API, and may change in any release.
export { isFolder, isGameFolder, sourceLocations } from '../sources/node/locations.js';
export { nodeUnpackTools } from '../sources/node/unpack-tools.js';
export { systemCause } from '../sources/node/system-cause.js';
