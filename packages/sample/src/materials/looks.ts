import type { SampleLooks } from '../catalogue-types.js';
import { once } from '../geometry/once.js';
import { addEyesAndHair } from './eyes-and-hair.js';
import { addFabrics } from './fabrics.js';
import { addHardware } from './hardware.js';
import { Library } from './library.js';
import { addSkin } from './skin.js';

/** The materials that the sample's meshes name, and the resources that those name in turn. */
export const sampleLooks: () => SampleLooks = once((): SampleLooks => {
  const library = new Library();
  for (const add of [addSkin, addEyesAndHair, addFabrics, addHardware]) add(library);
  return { materials: library.materials, resources: library.resources };
});
