import type { RedNode } from '../cr2w/red-node.js';
import { writeCr2w } from '../cr2w/write-cr2w.js';
import {
  layerTemplateNode,
  multilayerMaskNode,
  multilayerSetupNode,
} from '../multilayer/write-multilayer.js';
import { gradientNode, hairProfileNode, skinProfileNode } from '../profiles/write-profiles.js';
import { textureNode } from '../texture/write-texture.js';
import type { MaterialResource } from './resource.js';

function resourceNode(resource: MaterialResource): RedNode {
  switch (resource.kind) {
    case 'texture':
      return textureNode(resource.texture);
    case 'mlsetup':
      return multilayerSetupNode(resource.setup);
    case 'mlmask':
      return multilayerMaskNode(resource.mask);
    case 'mltemplate':
      return layerTemplateNode(resource.template);
    case 'hair-profile':
      return hairProfileNode(resource.profile);
    case 'skin-profile':
      return skinProfileNode(resource.profile);
    case 'gradient':
      return gradientNode(resource.gradient);
  }
}

/** Writes the file that `readMaterialResource` reads. */
export const writeMaterialResource = (resource: MaterialResource): Uint8Array =>
  writeCr2w(resourceNode(resource));
