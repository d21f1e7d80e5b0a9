import { readRig } from '@v/formats';
import { CONSTANTS, type Game } from '@v/resolver';
import { GENDERS, ifReadable } from '@v/resolver/internal';

/** What an item can bind to on V. Both are empty without a game. */
export interface Player {
  readonly components: readonly string[];
  readonly joints: ReadonlySet<string>;
}

export async function jointsOf({ resources }: Game, rigs: readonly string[]): Promise<string[]> {
  const read = await Promise.all(rigs.map((rig) => ifReadable(resources.decode(rig, readRig))));
  return read.flatMap((rig) => rig?.jointNames ?? []);
}

export async function readPlayer(game: Game): Promise<Player> {
  const { resources, install } = game;
  const entities = await Promise.all(
    (install.found.game === undefined ? [] : GENDERS).map((gender) =>
      ifReadable(resources.entity(resources.firstOf(CONSTANTS.player[gender]))),
    ),
  );
  const components = entities.flatMap((entity) => entity?.components ?? []);
  const rigs = components.flatMap(({ animator }) => animator?.rig || []);
  return {
    components: components.map(({ name }) => name),
    joints: new Set(await jointsOf(game, rigs)),
  };
}
