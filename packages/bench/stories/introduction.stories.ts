import type { Meta } from '@storybook/html-vite';
import { ruleStory } from './frame/index.js';
import { introduction } from './introduction/introduction.js';

export default { title: 'Introduction' } satisfies Meta;

export const Introduction = { name: 'Introduction', ...ruleStory(introduction) };
