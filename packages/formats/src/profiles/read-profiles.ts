import { toColor } from '../cr2w/maths.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { Gradient, GradientStop, HairProfile, SkinProfile } from './profiles.js';

const toStops = (owner: RedObject, name: string): GradientStop[] =>
  owner
    .objects(name)
    .map((entry) => ({ position: entry.number('value'), color: toColor(entry.struct('color')) }));

export const toGradient = (root: RedObject): Gradient => ({
  stops: toStops(root, 'gradientEntries'),
});

export const toHairProfile = (root: RedObject): HairProfile => ({
  sampleCount: root.number('sampleCount'),
  strandId: toStops(root, 'gradientEntriesID'),
  rootToTip: toStops(root, 'gradientEntriesRootToTip'),
});

export const toSkinProfile = (root: RedObject): SkinProfile => ({
  blurSize: root.number('blurSize'),
  roughness0: root.number('roughness0'),
  roughness1: root.number('roughness1'),
  lobeMix: root.number('lobeMix'),
  ...(root.has('diffuse') && { diffuse: toColor(root.struct('diffuse')) }),
  ...(root.has('falloff') && { falloff: toColor(root.struct('falloff')) }),
});
