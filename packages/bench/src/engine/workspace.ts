import { readSave } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { type Game, type InstallSources, loadLooseFiles } from '@v/resolver';
import { messageOf } from '../ui/wording.js';
import type { Added, DroppedFile, SourceInfo } from './api.js';
import { admitMod } from './drops/admit-mod.js';
import {
  changesGame,
  type Dropped,
  type Drops,
  idOf,
  layDrops,
  looseId,
  withDrop,
  without,
} from './drops/dropped.js';
import { snapshot } from './drops/snapshot.js';
import { type Sorted, sortDrop } from './drops/sort-drop.js';
import { listSources } from './list-sources.js';
import { type Mounted, mountSources, type ReportActivity, type Sources } from './sources.js';

/** One page's sources: the shared ones, with what was dropped on the page over them. */
export class Workspace {
  #drops: Drops = new Map();
  /** Present while a dropped game or mod makes it differ from the shared one. */
  #ownGame?: Game;
  #inUse?: Mounted;

  constructor(
    private readonly sources: Sources,
    private readonly report: ReportActivity,
  ) {}

  get isSample(): boolean {
    return this.#isSample(this.#drops);
  }

  /** What V is drawn from. It lags behind `latest` while the files on disk are broken. */
  async mounted(): Promise<Mounted> {
    if (this.#inUse) return this.#inUse;
    const latest = await this.latest();
    return (this.#inUse ??= latest);
  }

  /** The files as they were last read. */
  async latest(): Promise<Mounted> {
    const shared = await this.sources.current();
    const things = [...this.#drops.values()];
    const save = things.find((thing) => thing.kind === 'save');
    return {
      ...shared,
      game: this.#ownGame ?? shared.game,
      save: save ? { name: save.name, save: readSave(await save.file.read()) } : shared.save,
      loose: [
        ...shared.loose.filter((file) => !this.#drops.has(looseId(file))),
        ...things.flatMap((thing) => (thing.kind === 'loose' ? [thing.file] : [])),
      ],
    };
  }

  /** Reads the files on disk again. V is not drawn from them until they are put in `use`. */
  async reread(): Promise<Mounted> {
    this.#ownGame = await this.#ownGame?.reopen();
    return this.latest();
  }

  use(mounted: Mounted): void {
    this.#inUse = mounted;
  }

  /** The game and every mod, named or dropped, to mount afresh. */
  async find(drops = this.#drops): Promise<InstallSources> {
    return layDrops(await this.sources.find(), drops);
  }

  async list(): Promise<SourceInfo[]> {
    return listSources(await this.mounted(), this.#drops, this.isSample);
  }

  async add(files: readonly DroppedFile[]): Promise<Added> {
    return this.#addAll(sortDrop(await snapshot(files)));
  }

  async chooseOptions(id: string, chosen: readonly string[]): Promise<Added> {
    const mod = this.#drops.get(id);
    const found = mod?.kind === 'mod' ? [{ ...mod, chosen }] : [];
    return this.#addAll({ found, refused: [], remarks: [] });
  }

  async remove(id: string): Promise<void> {
    const thing = this.#drops.get(id);
    if (thing) await this.#commit(without(this.#drops, [id]), thing);
  }

  async #addAll({ found, refused, remarks }: Sorted): Promise<Added> {
    const accepted = new Set<string>();
    // A game comes first, so that the mods beside it are read over it.
    for (const thing of found.toSorted((a, b) => +(b.kind === 'game') - +(a.kind === 'game'))) {
      this.report({ label: `Reading ${thing.name}` });
      const isNamesake = ({ kind, name }: SourceInfo): boolean =>
        kind === thing.kind && name === thing.name && !('chosen' in thing);
      try {
        const replaces = (await this.list()).some(isNamesake);
        remarks.push(...(await this.#addOne(thing)));
        if (replaces) remarks.push(`${thing.name} replaces the earlier one of that name.`);
        accepted.add(idOf(thing));
      } catch (error) {
        refused.push(messageOf(error));
      }
    }
    return { sources: (await this.list()).filter(({ id }) => accepted.has(id)), refused, remarks };
  }

  async #addOne(thing: Dropped): Promise<readonly string[]> {
    if (thing.kind === 'mod') {
      const { install } = (await this.mounted()).game;
      const { mod, game, remarks } = await admitMod(thing, install, (tried) =>
        this.#mount(withDrop(this.#drops, tried)),
      );
      await this.#commit(withDrop(this.#drops, mod), mod, game);
      return remarks;
    }
    if (thing.kind === 'save') readSave(await thing.file.read(), { file: thing.name });
    if (thing.kind === 'loose') await loadLooseFiles([thing.file], { decompress });
    await this.#commit(withDrop(this.#drops, thing), thing);
    return [];
  }

  /** Takes up `drops`, which differ from the last in `changed`. If they do not mount, nothing changes. */
  async #commit(drops: Drops, changed: Dropped, game?: Game): Promise<void> {
    if (![...drops.values()].some(changesGame)) this.#ownGame = undefined;
    else if (changesGame(changed)) this.#ownGame = game ?? (await this.#mount(drops));
    this.#drops = drops;
    this.#inUse = undefined;
  }

  #isSample(drops: Drops): boolean {
    return this.sources.isSample && !drops.has('game');
  }

  #mount(drops: Drops): Promise<Game> {
    return mountSources(() => this.find(drops), this.#isSample(drops), this.report);
  }
}
