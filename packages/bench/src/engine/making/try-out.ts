import {
  type Game,
  memoryFile,
  memoryFolder,
  type SourceEntry,
  type SourceFile,
} from '@v/resolver';
import type { Look } from '../api.js';
import { looseId, modId } from '../drops/dropped.js';
import { isNamedAsBody } from '../list-sources.js';
import { type Mounted, mountSources } from '../sources.js';
import type { Workspace } from '../workspace.js';
import { isWearable, type Order } from './order.js';
import { type Hooks, type Product, runOrder } from './run-order.js';
import { showcase } from './showcase.js';

type Side = Pick<Mounted, 'game' | 'loose' | 'hasLooseBody'>;

/** What was made, mounted in memory beside the original. */
export interface Trial extends Product {
  readonly original: Side;
  readonly result: Side;
  /** The change to the look that shows it. */
  readonly show: Look;
}

/** A loose file's prefix says whether it is a body. */
const namedAsBody = async (file: SourceFile): Promise<SourceFile> =>
  isNamedAsBody(file) ? file : memoryFile(`t0_${file.name}`, await file.read(), file.location);

/** Runs an order on the workspace's files. */
export async function tryOut(
  order: Order,
  look: Look,
  workspace: Workspace,
  hooks: Hooks,
): Promise<Trial> {
  const { isSample } = workspace;
  const [sources, listed] = [await workspace.find(), await workspace.list()];
  const { game, loose } = await workspace.mounted();
  const { mods = [] } = sources;
  const entries = new Map<string, SourceEntry>([
    ...mods.map((mod) => [modId(mod), mod] as const),
    ...loose.map((file) => [looseId(file), file] as const),
  ]);
  const product = await runOrder(order, { ...hooks, sources, isSample, entries });
  if (!isWearable(product.made)) {
    return { ...product, original: { game, loose }, result: { game, loose }, show: {} };
  }

  // Both sides stand on the body that the result is for, and on no other.
  const body = order.to ?? order.on;
  const others = listed
    .filter(({ id, isBody }) => (isBody || id === order.on) && id !== body && id !== order.input)
    .map(({ id }) => id);
  const keptMods = mods.filter((mod) => !others.includes(modId(mod)));
  const keptLoose = await Promise.all(
    loose
      .filter((file) => !others.includes(looseId(file)))
      .map((file) => (looseId(file) === body ? namedAsBody(file) : file)),
  );
  const mount = (all: readonly SourceEntry[]): Promise<Game> =>
    mountSources(async () => ({ ...sources, mods: all }), isSample);
  const original = {
    game: keptMods.length < mods.length ? await mount(keptMods) : game,
    loose: keptLoose,
    hasLooseBody: loose.some((file) => looseId(file) === body),
  };

  const input = listed.find(({ id }) => id === order.input)!;
  if (input.kind === 'loose') {
    const [bytes] = product.files.values();
    const swapped = keptLoose.map((file) =>
      looseId(file) === input.id ? memoryFile(file.name, bytes, file.location) : file,
    );
    const show = { looseOnly: original.hasLooseBody };
    return { ...product, original, result: { ...original, loose: swapped }, show };
  }
  const addOn = memoryFolder(product.made.file!, product.files);
  const result = { ...original, game: await mount([...keptMods, addOn]) };
  const show = await showcase(result.game, input.name, product.made, look);
  return { ...product, original, result, show: { ...show, looseOnly: false } };
}
