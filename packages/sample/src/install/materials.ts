import { writeMaterial, writeMaterialResource } from '@v/formats/write';
import { sampleLooks } from '../catalogue.js';
import type { Resources } from './sample-depot.js';
import { ENGINE_TEMPLATES, templatePath } from './templates.js';

/** Adds the catalogue's textures and layers, and a template with no defaults for each shader. */
export function addMaterials(resources: Resources): void {
  const looks = sampleLooks();
  const used = Array.from(looks.materials.values(), ({ template }) => template);
  for (const name of new Set([...ENGINE_TEMPLATES.keys(), ...used])) {
    resources.set(
      templatePath(name),
      writeMaterial({ kind: 'template', name, canBeMasked: true, values: {} }),
    );
  }
  for (const [path, paint] of looks.resources)
    resources.set(path, () => writeMaterialResource(paint()));
}
