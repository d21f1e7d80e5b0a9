import { readCr2w } from '../cr2w/read-cr2w.js';
import type { RedObject } from '../cr2w/red-object.js';
import type { LayerTemplate, MultilayerMask, MultilayerSetup } from '../multilayer/multilayer.js';
import {
  toLayerTemplate,
  toMultilayerMask,
  toMultilayerSetup,
} from '../multilayer/read-multilayer.js';
import { TEMPLATE_TEXTURES } from '../multilayer/settings.js';
import type { Gradient, HairProfile, SkinProfile } from '../profiles/profiles.js';
import { toGradient, toHairProfile, toSkinProfile } from '../profiles/read-profiles.js';
import type { ReadOptions } from '../read-options.js';
import { toTexture } from '../texture/read-texture.js';
import type { Texture } from '../texture/texture.js';

/** What a material's `resource` value leads to. */
export type MaterialResource =
  | { readonly kind: 'texture'; readonly texture: Texture }
  | { readonly kind: 'mlsetup'; readonly setup: MultilayerSetup }
  | { readonly kind: 'mlmask'; readonly mask: MultilayerMask }
  | { readonly kind: 'mltemplate'; readonly template: LayerTemplate }
  | { readonly kind: 'hair-profile'; readonly profile: HairProfile }
  | { readonly kind: 'skin-profile'; readonly profile: SkinProfile }
  | { readonly kind: 'gradient'; readonly gradient: Gradient };

/** By root class. */
export const RESOURCE_READERS = new Map<string, (root: RedObject) => MaterialResource>([
  ['CBitmapTexture', (root) => ({ kind: 'texture', texture: toTexture(root) })],
  ['Multilayer_Setup', (root) => ({ kind: 'mlsetup', setup: toMultilayerSetup(root) })],
  ['Multilayer_Mask', (root) => ({ kind: 'mlmask', mask: toMultilayerMask(root) })],
  ['Multilayer_LayerTemplate', (root) => ({ kind: 'mltemplate', template: toLayerTemplate(root) })],
  ['CHairProfile', (root) => ({ kind: 'hair-profile', profile: toHairProfile(root) })],
  ['CSkinProfile', (root) => ({ kind: 'skin-profile', profile: toSkinProfile(root) })],
  ['CGradient', (root) => ({ kind: 'gradient', gradient: toGradient(root) })],
]);

/** Reads an `.xbm`, `.mlsetup`, `.mlmask`, `.mltemplate`, `.hp`, `.sp` or `.gradient`. */
export const readMaterialResource = (bytes: Uint8Array, options?: ReadOptions): MaterialResource =>
  toMaterialResource(readCr2w(bytes, options).root);

/** Like `readMaterialResource`, for an object that is already open, such as an embedded file's root. */
export function toMaterialResource(root: RedObject): MaterialResource {
  const read = RESOURCE_READERS.get(root.className);
  return read
    ? read(root)
    : root.fail(`it holds a ${root.className}, which materials here cannot use`, 'wrong-kind');
}

/** The depot paths of the further resources that one needs, each once. */
export function resourcePaths(resource: MaterialResource): string[] {
  const paths =
    resource.kind === 'mlsetup'
      ? resource.setup.layers.flatMap((layer) => [layer.material, layer.microblend])
      : resource.kind === 'mltemplate'
        ? TEMPLATE_TEXTURES.map((name) => resource.template[name])
        : [];
  return [...new Set(paths)].filter(Boolean);
}
