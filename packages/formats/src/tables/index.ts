export { type FactoryRow, readFactory } from './factory.js';
export { type AtlasPart, type InkAtlas, readInkAtlas } from './ink-atlas.js';
export { type LocalizationEntry, readLocalization } from './localization.js';
export { type EntityTags, readVisualTagPreset } from './visual-tag-preset.js';
