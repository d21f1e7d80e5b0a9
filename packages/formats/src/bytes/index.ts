export { depotHash, hashPath, isHashPath, normalizeDepotPath } from './depot-path.js';
export { crc32, fnv1a64 } from './hash.js';
export { decodeText, encodeText } from './text.js';
