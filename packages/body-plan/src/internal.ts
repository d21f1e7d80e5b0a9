// What the other @v packages share. It may change in any release.
export { toEquipped } from './plan/item-morphs.js';
