import type { Meta } from '@storybook/html-vite';
import { ruleStory } from './frame/index.js';
import { hideTags, shapeTransfer } from './body/shaping.js';
import { facialShapes, scars } from './body/choices.js';
import { feet } from './body/feet.js';
import { nails, personalLink } from './body/hands.js';
import { puppet } from './body/puppet.js';
import { arms, skinTone } from './body/states.js';
import { consumerGroups, firstPerson, genders } from './body/views.js';

export default { title: 'Body' } satisfies Meta;

export const ConsumerGroups = { name: 'Consumer groups', ...ruleStory(consumerGroups) };
export const FeminineAndMasculine = { name: 'Feminine and masculine', ...ruleStory(genders) };
export const FirstPerson = { name: 'First person', ...ruleStory(firstPerson) };
export const PuppetAndHeadAlone = { name: 'The puppet and the head alone', ...ruleStory(puppet) };
export const FeetStates = { name: 'Feet states', ...ruleStory(feet) };
export const ArmHolsterStates = { name: 'Arm holster states', ...ruleStory(arms) };
export const Nails = { name: 'Nails', ...ruleStory(nails) };
export const PersonalLink = { name: 'The personal link', ...ruleStory(personalLink) };
export const BodyScars = { name: 'Body scars', ...ruleStory(scars) };
export const FacialShapes = { name: 'Facial shapes', ...ruleStory(facialShapes) };
export const SkinToneLink = { name: 'The skin tone link', ...ruleStory(skinTone) };
export const HideTagsAndChunkMasks = { name: 'Hide tags and chunk masks', ...ruleStory(hideTags) };
export const ShapeTransferUnderTheCover = {
  name: 'Shape transfer under the cover',
  ...ruleStory(shapeTransfer),
};
