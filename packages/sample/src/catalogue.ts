export { mannequin } from './mannequin/mannequin.js';
export { sampleLooks } from './materials/looks.js';
export { SKIN_TONES } from './materials/palette.js';
export { WARDROBE } from './wardrobe/wardrobe.js';
