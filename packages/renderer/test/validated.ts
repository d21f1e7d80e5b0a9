import { openGlb } from '@v/formats/glb/internal';
import { exportGlb } from '@v/renderer/bake';
import { validateBytes } from 'gltf-validator';
import { expect } from 'vitest';

export const SIDE = 64;

export async function validated(figure, options) {
  const exported = await exportGlb(figure, { textureSize: SIDE, ...options });
  const { issues } = await validateBytes(exported.bytes);
  expect(issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);
  return { ...exported, root: (await openGlb(exported.bytes)).getRoot() };
}
