import { planLoose } from '@v/body-plan';
import type { MountedMod, SourceFile } from '@v/resolver';
import { SAMPLE_MODS } from '@v/sample';
import type { SourceInfo } from './api.js';
import { type Drops, looseId, modId } from './drops/dropped.js';
import type { Mounted } from './sources.js';

export const isNamedAsBody = ({ name }: SourceFile): boolean =>
  planLoose([{ name: name.toLowerCase(), geometry: name }]).parts[0]?.layer === 'body';

function optionsOf(id: string, drops: Drops): SourceInfo['options'] {
  const mod = drops.get(id);
  if (mod?.kind !== 'mod') return undefined;
  return mod.offered?.map((name) => ({ name, chosen: mod.chosen?.includes(name) ?? false }));
}

/** What is mounted, and the downloads that wait for a choice. */
export function listSources(
  { game: { install }, save, loose }: Mounted,
  drops: Drops,
  isSample: boolean,
): SourceInfo[] {
  const info = (kind: SourceInfo['kind'], name: string, id: string = kind): SourceInfo => ({
    kind,
    name,
    id,
    isDropped: drops.has(id),
    options: optionsOf(id, drops),
  });
  const modInfo = (mod: MountedMod): SourceInfo => ({
    ...info('mod', mod.name, modId(mod)),
    isBody: install.xlFiles.some((file) => file.mod === mod.name && file.xl.bodyTypes.length > 0),
    isSampleMod: SAMPLE_MODS.some((name) => name === mod.name.replace(/\.\w+$/, '')),
  });
  return [
    info('game', isSample ? 'Sample game' : (install.found.game ?? 'No game')),
    ...install.mods.map(modInfo),
    ...[...drops].flatMap(([id, thing]) =>
      thing.kind === 'mod' && thing.needsChoice
        ? { ...info('mod', thing.name, id), needsChoice: true }
        : [],
    ),
    ...(save ? [info('save', save.name)] : []),
    ...loose.map((file) => ({
      ...info('loose', file.name, looseId(file)),
      isBody: isNamedAsBody(file),
    })),
  ];
}
