import { colorNode, node, type RedNode, type RedProperty } from '../cr2w/red-node.js';
import type { Gradient, GradientStop, HairProfile, SkinProfile } from './profiles.js';

const stopsProperty = (stops: readonly GradientStop[]): RedProperty => [
  'array:rendGradientEntry',
  stops.map(({ position, color }) =>
    node('rendGradientEntry', { value: ['Float', position], color: colorNode(color) }),
  ),
];

export const gradientNode = ({ stops }: Gradient): RedNode =>
  node('CGradient', { gradientEntries: stopsProperty(stops) });

export const hairProfileNode = (profile: HairProfile): RedNode =>
  node('CHairProfile', {
    sampleCount: ['Uint16', profile.sampleCount],
    gradientEntriesID: stopsProperty(profile.strandId),
    gradientEntriesRootToTip: stopsProperty(profile.rootToTip),
  });

export const skinProfileNode = (profile: SkinProfile): RedNode =>
  node('CSkinProfile', {
    blurSize: ['Float', profile.blurSize],
    diffuse: profile.diffuse && colorNode(profile.diffuse),
    falloff: profile.falloff && colorNode(profile.falloff),
    roughness0: ['Float', profile.roughness0],
    roughness1: ['Float', profile.roughness1],
    lobeMix: ['Float', profile.lobeMix],
  });
