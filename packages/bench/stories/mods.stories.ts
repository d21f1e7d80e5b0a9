import type { Meta } from '@storybook/html-vite';
import { ruleStory } from './frame/index.js';
import { dynamic, patches, precedence } from './mods/mods.js';

export default { title: 'Mods' } satisfies Meta;

export const ArchivePrecedence = { name: 'Archive precedence', ...ruleStory(precedence) };
export const DynamicAppearances = {
  name: 'Dynamic appearances and their fallbacks',
  ...ruleStory(dynamic),
};
export const Patches = { name: 'Patches', ...ruleStory(patches) };
