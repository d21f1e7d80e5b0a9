import type { Meta } from '@storybook/html-vite';
import { ruleStory } from './frame/index.js';
import { ordering, ties } from './layering/scores.js';
import { offsets, tags, tucking } from './layering/size-tags.js';
import { bodyStays, staleData, supportAgainstTailor, weightAndCap } from './layering/support.js';
import { everyPose } from './layering/tailor.js';

export default { title: 'Layering' } satisfies Meta;

export const GarmentScoreOrdering = { name: 'Garment score ordering', ...ruleStory(ordering) };
export const TagsOutweighPrefixes = { name: 'Tags outweigh prefixes', ...ruleStory(tags) };
export const Ties = { name: 'Ties', ...ruleStory(ties) };
export const BodyIsNeverSqueezed = { name: 'The body is never squeezed', ...ruleStory(bodyStays) };
export const TuckingIntoBoots = { name: 'Tucking into boots', ...ruleStory(tucking) };
export const WeightAndCap = { name: 'Weight and cap', ...ruleStory(weightAndCap) };
export const StaleSupportData = { name: 'Stale support data', ...ruleStory(staleData) };
export const SupportAgainstTailor = {
  name: 'Support against tailor',
  ...ruleStory(supportAgainstTailor),
};
export const TailorInEveryPose = { name: 'The tailor in every pose', ...ruleStory(everyPose) };
export const EquipmentExOffsets = { name: 'EquipmentEx offsets', ...ruleStory(offsets) };
