import type { Meta } from '@storybook/html-vite';
import { ruleStory } from './frame/index.js';
import { lostCover, twins, uncensored } from './censorship/covers.js';

export default { title: 'Censorship' } satisfies Meta;

export const CensorTwins = { name: 'Censor twins', ...ruleStory(twins) };
export const LostCover = { name: 'A lost cover', ...ruleStory(lostCover) };
export const UncensoredOptIn = { name: 'The uncensored opt-in', ...ruleStory(uncensored) };
