import { depotHash, type FactoryRow, readFactory } from '@v/formats';
import { ifReadable } from '@v/resolver/internal';
import { isGamePath } from '../../game-facts.js';
import type { Survey } from '../../survey/survey.js';

export interface OwnFactory {
  readonly path: string;
  readonly rows: readonly FactoryRow[];
  /** Some `.xl` file lists it. */
  readonly isListed: boolean;
}

/** The factories that the mod ships, other than replacements for the game's. */
export async function ownFactories({ game, files }: Survey): Promise<OwnFactory[]> {
  const listed = game.install.xlFiles.flatMap(({ xl }) =>
    xl.factories.map(({ text }) => depotHash(text)),
  );
  const factories: OwnFactory[] = [];
  for (const path of files
    .paths('csv')
    .filter((one) => !isGamePath(one) || listed.includes(depotHash(one)))) {
    const rows = await ifReadable(game.resources.decode(path, readFactory));
    const isFactory = rows?.some((row) => /\.(ent|mesh|app)\s*$/i.test(row.path));
    if (rows && isFactory)
      factories.push({ path, rows, isListed: listed.includes(depotHash(path)) });
  }
  return factories;
}
