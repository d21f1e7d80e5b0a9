import { type AnimationAssets, readAnimGraph, readAnimSet, readRig, type Rig } from '@v/formats';
import { chooseIdle } from '../load/load-animation.js';
import { fileStem } from '../materials/material-chain.js';
import { digest, type Reader, type Resources } from '../resources/resources.js';
import type { Tracer } from '../tracer.js';

export const ANIMATION_FILE = /\.(rig|anims|animgraph)$/i;

/**
 * Loose rigs, clip sets and graphs as one rig. The main rig is the body's that most clips fit;
 * the others are helpers, each with the graph of its own name. `inGame` fills in what is absent.
 */
export async function looseAnimation(
  resources: Resources,
  paths: readonly string[],
  inGame: AnimationAssets | undefined,
  tracer: Tracer,
): Promise<AnimationAssets | undefined> {
  const readAll = <Value>(
    extension: string,
    read: Reader<Value>,
  ): Promise<{ name: string; value: Value }[]> =>
    Promise.all(
      paths
        .filter((path) => path.endsWith(extension))
        .map(async (path) => ({ name: fileStem(path), value: await resources.decode(path, read) })),
    );
  const [rigs, sets, graphs] = await Promise.all([
    readAll('.rig', readRig),
    readAll('.anims', readAnimSet),
    readAll('.animgraph', readAnimGraph),
  ]);
  const clips = sets.flatMap(({ value }) => value.clips);
  const fitting = ({ jointNames }: Rig): number =>
    clips.filter(({ jointCount }) => jointCount === jointNames.length).length;
  const bodies = rigs
    .map(({ value }) => value)
    .filter(({ jointNames }) => jointNames.includes('Hips'));
  const rig =
    bodies.sort((a, b) => fitting(b) - fitting(a)).at(0) ?? inGame?.rig ?? rigs.at(0)?.value;

  const clipSets = [];
  for (const { name, value: set } of sets) {
    const named = rigs.find((one) => one.name === fileStem(set.rig).toLowerCase())?.value;
    const own =
      named ?? (resources.exists(set.rig) ? await resources.decode(set.rig, readRig) : undefined);
    const setRig =
      own ?? (rig?.jointNames.length === set.clips.at(0)?.jointCount ? rig : undefined);
    if (setRig) clipSets.push({ rig: setRig, clips: set.clips });
    else
      tracer.broken(
        { code: 'animation-missing' },
        { cause: 'no-file', missing: set.rig },
        `The clips of ${name} need the rig ${set.rig}.`,
      );
  }
  if (!rig) return undefined;
  const helpers = rigs
    .filter(({ value }) => value !== rig)
    .map(({ name, value }) => ({
      name,
      rig: value,
      graph: graphs.find((one) => one.name === name)?.value,
    }));
  const kept = rig === inGame?.rig ? inGame : undefined;
  return {
    key: digest([kept?.key ?? '', ...paths.map((path) => resources.keyOf(path))]),
    rig,
    helpers: [...(kept?.helpers ?? []), ...helpers],
    clipSets: [...clipSets, ...(kept?.clipSets ?? [])],
    idle: chooseIdle(clipSets, []) ?? kept?.idle ?? clipSets.at(0)?.clips.at(0)?.name,
  };
}
