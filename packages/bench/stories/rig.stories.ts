import type { Meta } from '@storybook/html-vite';
import { ruleStory } from './frame/index.js';
import { idles } from './rig/idles.js';
import { graph, idle, rigid } from './rig/posing.js';

export default { title: 'Rig' } satisfies Meta;

export const Idle = { name: 'Idle', ...ruleStory(idle) };
export const ChoiceOfIdle = { name: 'The choice of idle', ...ruleStory(idles) };
export const DeformationGraphAgainstNearestSegment = {
  name: 'Deformation graph against nearest segment',
  ...ruleStory(graph),
};
export const RigidParts = { name: 'Rigid parts', ...ruleStory(rigid) };
