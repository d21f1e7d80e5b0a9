import type { Meta } from '@storybook/html-vite';
import { ruleStory } from './frame/index.js';
import { supportKeys, weights } from './making/finishing.js';
import { inventoryIcons } from './making/icons.js';
import { refitting } from './making/refit.js';

export default { title: 'Making' } satisfies Meta;

export const Refit = { name: 'A refit', ...ruleStory(refitting) };
export const SupportKeys = { name: 'Support keys', ...ruleStory(supportKeys) };
export const SkinWeights = { name: 'Skin weights', ...ruleStory(weights) };
export const Icons = { name: 'Inventory icons', ...ruleStory(inventoryIcons) };
