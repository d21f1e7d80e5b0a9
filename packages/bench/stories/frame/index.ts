export * from './controls.js';
export * from './edits.js';
export * from './pixels.js';
export { type Account, defineRule, type Picture, type Rule } from './rule.js';
export { ruleStory } from './rule-story.js';
export * from './sample.js';
export * from './shot.js';
export { findBuilt, findPart, literal, poseLines, printed } from './snippet.js';
export * from './tables.js';
