// What a dropped mod does to the mods that are there already.
import { type Game, type Install, InstallError, type MountedMod } from '@v/resolver';
import { counted, describeFault } from '../../ui/wording.js';
import { type DroppedMod, modId } from './dropped.js';

const UNREADABLE = new Set(['archive-invalid', 'control-file-invalid']);

export interface Admitted {
  readonly mod: DroppedMod;
  /** The game with the mod in it. Absent while the mod needs a choice. */
  readonly game?: Game;
  readonly remarks: readonly string[];
}

/** How many of a mod's archives, `.xl` and tweak files win their path in the game's folder. */
function filesInUse({ depot, xlFiles, tweakFiles }: Install, { name }: MountedMod): number {
  const archives = depot.containers.filter(({ kind }) => kind === 'archive');
  return [...archives, ...xlFiles, ...tweakFiles].filter(({ mod }) => mod === name).length;
}

/** The earlier mods that lost files to a later one: `all` of them if that is another copy. */
function overwritten(before: Install, after: Install): { mod: MountedMod; lost: number | 'all' }[] {
  return after.mods.slice(0, -1).flatMap((mod) => {
    const earlier = before.mods.find(({ location }) => location === mod.location);
    const [had, has] = [earlier ? filesInUse(before, earlier) : 0, filesInUse(after, mod)];
    return has < had ? { mod, lost: has === 0 ? ('all' as const) : had - has } : [];
  });
}

function offeredBy({ notes }: Install, { entry }: DroppedMod): string[] | undefined {
  const note = notes.find(
    ({ code, file }) => code === 'options-left-out' && file === entry.location,
  );
  return note?.code === 'options-left-out' ? [...note.taken, ...note.left].sort() : undefined;
}

/** Mounts a mod over `before`. Throws if none of it can be read. */
export async function admitMod(
  given: DroppedMod,
  before: Install,
  mountWith: (mod: DroppedMod) => Promise<Game>,
): Promise<Admitted> {
  const namesakes = before.mods.filter(({ name }) => name === given.name).map(modId);
  let mod: DroppedMod = {
    ...given,
    needsChoice: false,
    replaces: [...(given.replaces ?? []), ...namesakes],
  };
  let game: Game;
  try {
    game = await mountWith(mod);
  } catch (error) {
    const mustChoose = error instanceof InstallError && error.code === 'choose-option';
    if (!mustChoose || given.chosen?.length) throw error;
    return { mod: { ...mod, offered: error.options, needsChoice: true }, remarks: [] };
  }

  const { install } = game;
  const own = install.mods.at(-1)!;
  const faults = install.notes
    .filter(({ code, file }) => UNREADABLE.has(code) && `${file}/`.startsWith(`${own.location}/`))
    .map(describeFault);
  if (faults.length > 0 && own.layout !== 'project' && filesInUse(install, own) === 0) {
    throw new Error(faults.join(' '));
  }
  const losers = overwritten(before, install);
  const remarks = losers.map(({ mod: { name }, lost }) =>
    lost === 'all'
      ? `${mod.name} has the same files as ${name}, and replaces it.`
      : `${mod.name} overwrites ${counted(lost, 'file')} of ${name}.`,
  );
  const copies = losers.filter(({ lost }) => lost === 'all').map((loser) => modId(loser.mod));
  mod = {
    ...mod,
    offered: mod.offered ?? offeredBy(install, mod),
    replaces: [...mod.replaces!, ...copies],
  };
  return {
    mod,
    game: copies.length > 0 ? await mountWith(mod) : game,
    remarks: [...faults, ...remarks],
  };
}
