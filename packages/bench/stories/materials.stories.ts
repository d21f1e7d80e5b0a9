import type { Meta } from '@storybook/html-vite';
import { ruleStory } from './frame/index.js';
import { budget } from './materials/budget.js';
import { decal, eye, glass, hair, metalBase, multilayered, skin } from './materials/templates.js';

export default { title: 'Materials' } satisfies Meta;

export const Skin = { name: 'Skin', ...ruleStory(skin) };
export const MeshDecal = { name: 'Mesh decal', ...ruleStory(decal) };
export const Multilayered = { name: 'Multilayered', ...ruleStory(multilayered) };
export const MetalBase = { name: 'Metal base', ...ruleStory(metalBase) };
export const Glass = { name: 'Glass', ...ruleStory(glass) };
export const Eye = { name: 'Eye', ...ruleStory(eye) };
export const Hair = { name: 'Hair', ...ruleStory(hair) };
export const TextureBudget = { name: 'The texture budget', ...ruleStory(budget) };
