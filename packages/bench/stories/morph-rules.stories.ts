import type { Meta } from '@storybook/html-vite';
import { ruleStory } from './frame/index.js';
import { laterRule, magnitude, ties } from './morph-rules/contests.js';
import { dump } from './morph-rules/dump.js';
import { bootsMorph, missingTarget, parentTypes, reset } from './morph-rules/matching.js';

export default { title: 'Morph rules' } satisfies Meta;

export const BootsMorphTheTrousers = { name: 'Boots morph the trousers', ...ruleStory(bootsMorph) };
export const ParentTypes = { name: 'Parent types', ...ruleStory(parentTypes) };
export const LaterRuleWins = { name: 'Later rule wins', ...ruleStory(laterRule) };
export const MorphMagnitudeWins = { name: 'Morph magnitude wins', ...ruleStory(magnitude) };
export const Ties = { name: 'Ties', ...ruleStory(ties) };
export const ResetAndUnmanagedMorphs = { name: 'Reset and unmanaged morphs', ...ruleStory(reset) };
export const MissingTarget = { name: 'A missing target', ...ruleStory(missingTarget) };
export const DumpAndDiagnosis = { name: 'The dump and diagnosis', ...ruleStory(dump) };
