import type { Gender } from '@v/body-plan';
import type { Game } from '@v/resolver';
import { memo, type ModItem } from '@v/resolver/internal';
import { createFigureBuilder } from '@v/rig';
import type { ModInput } from '../inputs/input.js';
import type { JobOptions } from '../job.js';
import type { NotedItem } from './icon-notes.js';
import type { createPhotographer, Photo } from './photograph.js';
import { listSubjects } from './subjects.js';

export interface TakenItem extends NotedItem {
  readonly item: ModItem;
  /** Items that look alike share one image. */
  readonly icons: readonly {
    readonly gender: Gender;
    readonly image: NonNullable<Photo['image']>;
  }[];
}

/** The outfit slot is the finer of the two, where the item has one. */
function kindOf({ install }: Game, { record, looks }: ModItem): string {
  const slots = (record.get('placementSlots', 'records') ?? []).map(({ id }) =>
    install.tweaks.nameOf(id),
  );
  return slots.join(' ').match(/(?<=OutfitSlots\.)\w+/)?.[0] ?? looks[0].area;
}

/** Takes the icons of every item. One item is loaded while the one before it is drawn. */
export async function takeIcons(
  { game, items }: ModInput,
  photograph: ReturnType<typeof createPhotographer>,
  { signal, onProgress }: JobOptions,
): Promise<TakenItem[]> {
  const builder = createFigureBuilder();
  const photos = new Map<string, Promise<Photo>>();

  async function take(item: ModItem): Promise<TakenItem> {
    const { subjects, faults } = await listSubjects(game, builder, item);
    const kind = kindOf(game, item);
    const taken = await Promise.all(
      subjects.map(async ({ gender, figure, key }) => ({
        gender,
        ...(await memo(photos, `${kind} ${key}`, () => photograph(figure, kind))),
      })),
    );
    const icons = taken.flatMap(({ gender, image }) => (image ? { gender, image } : []));
    const notes = [...(icons.length > 0 ? [] : faults), ...taken.flatMap((photo) => photo.notes)];
    return { item, record: item.name, icons, notes };
  }

  const taken: TakenItem[] = [];
  let next = 0;
  let done = 0;
  const work = async (): Promise<void> => {
    while (next < items.length) {
      signal?.throwIfAborted();
      const at = next++;
      taken[at] = await take(items[at]);
      onProgress?.({ label: 'Taking pictures', done: ++done, total: items.length });
    }
  };
  await Promise.all([work(), work()]);
  return taken;
}
