import { readRig } from '@v/formats';
import { CONSTANTS, type Game, type ResolvedItem } from '@v/resolver';
import { uniqueBy } from '../collect.js';
import { attempt } from './mod-files.js';
import { GENDERS } from './states.js';

/** What a mod meets on V: the player's own components, and the items of other mods. */
export interface Surroundings {
  /** The names of the player's components. Empty without a game. */
  readonly playerComponents: readonly string[];
  /** The joints of the player's rigs. Empty without a game. */
  readonly playerJoints: ReadonlySet<string>;
  /** One item of each kind that other mods add, on a feminine V. */
  readonly neighbours: readonly ResolvedItem[];
}

export async function jointsOf({ resources }: Game, rigs: readonly string[]): Promise<string[]> {
  const read = await Promise.all(rigs.map((rig) => attempt(resources.decode(rig, readRig))));
  return read.flatMap((rig) => rig?.jointNames ?? []);
}

export async function surroundings(game: Game, mod: string): Promise<Surroundings> {
  const { resources, install } = game;
  const players = await Promise.all(
    GENDERS.map((gender) => attempt(resources.entity(resources.firstOf(CONSTANTS.player[gender])))),
  );
  const components =
    install.found.game === undefined ? [] : players.flatMap((player) => player?.components ?? []);
  const others = install.tweaks
    .tweakedRecords()
    .filter(
      ({ type, base, name, origins }) =>
        type === 'Clothing' && base && name && origins.every((one) => one.mod !== mod),
    );
  const kinds = uniqueBy(
    others,
    (record) =>
      `${record.get('entityName', 'name')} ${record.get('appearanceName', 'name')?.split('!')[0]}`,
  );
  const neighbours: ResolvedItem[] = [];
  for (const { name = '' } of kinds)
    neighbours.push(await game.resolveItem(name, { gender: 'female' }));
  return {
    playerComponents: components.map(({ name }) => name),
    playerJoints: new Set(
      await jointsOf(
        game,
        components.flatMap(({ animator }) => animator?.rig || []),
      ),
    ),
    neighbours,
  };
}
