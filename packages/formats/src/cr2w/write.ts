export {
  node,
  type AppendixWriter,
  type RedInput,
  type RedNode,
  type RedProperty,
} from './red-node.js';
export { writeCr2w, type WriteCr2wOptions } from './write-cr2w.js';
export { writePackage, type WritePackageOptions } from './write-package.js';
