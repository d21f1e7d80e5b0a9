import { writeAnimGraph, writeAnimSet, writeEntity, writeRig } from '@v/formats/write';
import { sampleAnimation } from '../animation/index.js';
import type { Gender } from '../catalogue-types.js';
import { once } from '../geometry/once.js';
import { mainJoints } from '../mannequin/joints.js';
import type { Resources } from './sample-depot.js';

export const playerPath = (gender: Gender): string =>
  `base\\characters\\entities\\player\\player_${gender === 'female' ? 'wa' : 'ma'}_tpp.ent`;

/** Adds the player entity, with the rigs, the deformation graph and the clips that it names. */
export function addPlayer(resources: Resources, gender: Gender): void {
  const base = gender === 'female' ? 'woman_base' : 'man_base';
  const rig = `base\\characters\\base_entities\\${base}\\${base}.rig`;
  const deformations = `base\\characters\\base_entities\\${base}\\deformations_rigs\\${base}_deformations`;
  const animSet = `base\\animations\\ui\\${gender}\\ui_${gender}.anims`;
  const animation = once(() => sampleAnimation(gender));
  resources.set(rig, () => writeRig(animation().rig));
  resources.set(`${deformations}.rig`, () => writeRig(animation().deformationsRig));
  resources.set(`${deformations}.animgraph`, () => writeAnimGraph(animation().graph));
  resources.set(animSet, () => writeAnimSet({ rig, clips: animation().clips }));

  const slots = mainJoints(gender).map(
    ({ name }) =>
      ({ slotName: name, boneName: name, position: [0, 0, 0], orientation: [0, 0, 0, 1] }) as const,
  );
  const components = [
    { name: 'root', animator: { rig, graph: '' }, animations: [{ animSet }] },
    {
      name: 'deformations',
      controlBinding: 'root',
      animator: { rig: `${deformations}.rig`, graph: `${deformations}.animgraph` },
    },
    { name: 'slots', slots },
  ];
  resources.set(playerPath(gender), writeEntity({ components }));
}
