import { readSave } from '@v/formats';
import { decompress } from '@v/formats/kraken';
import { type Game, loadLooseFiles, mountGame, type SourceEntry } from '@v/resolver';
import { messageOf } from '../ui/wording.js';
import type { Added, DroppedFile, SourceInfo } from './api.js';
import { sortDrop } from './sort-drop.js';
import type { Dropped, Mounted, ReportActivity, Sources } from './sources.js';

/** There is one game and one save; a mod or mesh replaces the one of its name. */
const idOf = ({ kind, name }: Dropped): string =>
  kind === 'game' || kind === 'save' ? kind : `${kind}/${name}`;

const changesGame = ({ kind }: Dropped): boolean => kind === 'game' || kind === 'mod';

const modsOf = (dropped: ReadonlyMap<string, Dropped>): SourceEntry[] =>
  [...dropped.values()].flatMap((thing) => (thing.kind === 'mod' ? [thing.entry] : []));

/** One page's sources: the shared ones, with what was dropped on the page over them. */
export class Workspace {
  #dropped = new Map<string, Dropped>();
  /** Present while a dropped game or mod makes it differ from the shared one. */
  #ownGame?: Game;
  #mounted?: Promise<Mounted>;

  constructor(
    private readonly sources: Sources,
    private readonly report: ReportActivity,
  ) {}

  get isSample(): boolean {
    return this.sources.isSample && !this.#dropped.has('game');
  }

  mounted(): Promise<Mounted> {
    this.#mounted ??= this.#combine().catch((error: unknown) => {
      this.#mounted = undefined;
      throw error;
    });
    return this.#mounted;
  }

  /** Reads the files on disk again. If that fails, the last good state stays. */
  async reload(): Promise<void> {
    this.#ownGame = await this.#ownGame?.reopen();
    this.#mounted = Promise.resolve(await this.#combine());
  }

  async add(files: readonly DroppedFile[]): Promise<Added> {
    const { found, refused } = sortDrop(files);
    const accepted: Dropped[] = [];
    let bringsBody = false;
    for (const thing of found) {
      this.report({ label: `Reading ${thing.name}` });
      const next = new Map(this.#dropped).set(idOf(thing), thing);
      try {
        if (changesGame(thing)) this.#ownGame = await this.#mount(next);
        if (thing.kind === 'save') readSave(await thing.file.read(), { file: thing.name });
        if (thing.kind === 'loose') {
          const { plan } = await loadLooseFiles([thing.file], { decompress });
          bringsBody ||= plan.parts.some((part) => part.layer === 'body');
        }
        this.#dropped = next;
        this.#mounted = undefined;
        accepted.push(thing);
      } catch (error) {
        refused.push(messageOf(error));
      }
    }
    const ids = new Set(accepted.map(idOf));
    const sources = (await this.list()).filter(({ id }) => id && ids.has(id));
    return { sources, refused, bringsBody };
  }

  async remove(id: string): Promise<void> {
    const thing = this.#dropped.get(id);
    const next = new Map(this.#dropped);
    next.delete(id);
    if (thing && changesGame(thing)) this.#ownGame = await this.#mount(next);
    this.#dropped = next;
    this.#mounted = undefined;
  }

  async list(): Promise<SourceInfo[]> {
    const { game, save, loose } = await this.mounted();
    const info = (kind: SourceInfo['kind'], name: string, id: string): SourceInfo =>
      this.#dropped.has(id) ? { kind, name, id } : { kind, name };
    return [
      info('game', this.isSample ? 'Sample game' : (game.install.found.game ?? 'No game'), 'game'),
      ...game.install.mods.map(({ name, location }) => info('mod', name, `mod/${location}`)),
      ...(save ? [info('save', save.name, 'save')] : []),
      ...loose.map(({ name }) => info('loose', name, `loose/${name}`)),
    ];
  }

  /** Every mod among the sources, named or dropped. */
  async mods(): Promise<SourceEntry[]> {
    return [...(await this.sources.mods()), ...modsOf(this.#dropped)];
  }

  async #mount(dropped: ReadonlyMap<string, Dropped>): Promise<Game | undefined> {
    const mods = modsOf(dropped);
    const game = [...dropped.values()].find((thing) => thing.kind === 'game')?.folder;
    if (game)
      return mountGame({ game, mods, unpackTools: this.sources.unpackTools }, { decompress });
    return mods.length > 0 ? this.sources.mountWith(mods, this.report) : undefined;
  }

  async #combine(): Promise<Mounted> {
    const shared = await this.sources.current();
    const things = [...this.#dropped.values()];
    const save = things.find((thing) => thing.kind === 'save');
    const loose = [
      ...shared.loose.filter(({ name }) => !this.#dropped.has(`loose/${name}`)),
      ...things.flatMap((thing) => (thing.kind === 'loose' ? [thing.file] : [])),
    ];
    return {
      ...shared,
      game: this.#ownGame ?? shared.game,
      save: save ? { name: save.name, save: readSave(await save.file.read()) } : shared.save,
      loose,
    };
  }
}
