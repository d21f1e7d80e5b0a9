import type { Part, Plan } from '@v/body-plan';
import type { Explanation, Note } from '@v/resolver';
import type { EngineClient } from '../client/engine-client.js';
import type { Activity, Catalog, Clipping, Dressed, Engine, Look, Menu } from '../engine/api.js';
import { messageOf, spaced } from '../ui/wording.js';
import { followSelection, type ItemIndex } from './dressing.js';
import { checkOne, type ModCheck } from './mod-check.js';
import { Picture } from './picture.js';
import { type Answer, Query } from './query.js';
import { BLANK, lookOf, openingState, type RoomState } from './state.js';

/** A quick job ends before its progress is worth a render. */
const ACTIVITY_DELAY_MS = 100;

/** The room's state, and what the engine has made of it. It knows nothing of the page. */
export class Room {
  readonly engine: Engine;
  readonly picture = new Picture();
  state: RoomState = BLANK;
  catalog?: Catalog;
  items: ItemIndex = new Map();
  /** What is drawn, and the look that it came from. */
  shown?: { readonly look: Look; readonly dressed: Dressed; readonly revision: number };
  /** Why the picture is older than the files. */
  held: readonly Note[] = [];
  /** What went wrong with the last thing that the user did. */
  problems: readonly string[] = [];
  /** Why the engine is gone. */
  closed?: string;
  activity?: Activity;

  #jobs = 0;
  #syncing?: Promise<void>;
  #lookKey = '';
  #filesChanged = false;
  /** Kept in case the sources are broken at first, and the room has to open later. */
  #fromAddress?: RoomState;
  readonly #menu = new Query<Menu>(() => this.changed());
  readonly #clipping = new Query<Clipping>(() => this.changed());
  readonly #trace = new Query<Explanation>(() => this.changed());
  readonly #checks = new Query<ModCheck[]>(() => this.changed());
  /** Counts readings of the sources, and names the one that was last worth a check. */
  #readings = { latest: 0, checked: 0 };

  /** `changed` is called whenever there may be something new to show. */
  constructor(
    client: EngineClient,
    readonly changed: () => void,
    signal: AbortSignal,
  ) {
    this.engine = client.engine;
    client.listen((event) => {
      if (event.type === 'activity') {
        this.activity = event.activity;
        setTimeout(() => this.busy && changed(), ACTIVITY_DELAY_MS);
        return;
      }
      if (event.type === 'closed') this.closed = event.reason;
      if (event.type === 'changed') {
        this.#filesChanged = true;
        void (this.catalog ? this.#sync() : this.open(this.#fromAddress));
      }
      changed();
    }, signal);
  }

  get busy(): boolean {
    return (
      this.#jobs > 0 ||
      [this.#menu, this.#clipping, this.#trace, this.#checks].some((query) => query.asking)
    );
  }

  get plan(): Plan | undefined {
    return this.shown?.dressed.figure.plan;
  }

  /** The drawn parts' entries in the plan. */
  get parts(): Part[] {
    return this.shown?.dressed.figure.parts.map(({ planned }) => planned) ?? [];
  }

  get notes(): Note[] {
    return [...(this.shown?.dressed.notes ?? []), ...(this.picture.viewer?.notes ?? [])];
  }

  /** Starts on a state from the page's address, or else on the engine's own opening. */
  open(fromAddress: RoomState | undefined): Promise<void> {
    this.#fromAddress = fromAddress;
    return this.attempt(async () => {
      const opening = openingState(await this.engine.opening());
      this.state = fromAddress ? { ...fromAddress, uncensored: opening.uncensored } : opening;
      await this.readCatalog();
      await this.#sync();
    });
  }

  /** Resolves when the change has reached the scene. */
  set(change: Partial<RoomState>): Promise<void> {
    this.state = { ...this.state, ...change };
    this.changed();
    return this.#sync();
  }

  /** Dresses again although the look is the same, because the sources are not. */
  redress(change: Partial<RoomState> = {}): Promise<void> {
    this.#lookKey = '';
    return this.set(change);
  }

  async readCatalog(): Promise<Catalog> {
    const catalog = await this.engine.catalog();
    this.items = new Map(catalog.items.map((item) => [item.record, item]));
    this.catalog = catalog;
    this.#readings.latest++;
    return catalog;
  }

  /** Runs a job with progress showing. A failure becomes a message. */
  async attempt(job: () => Promise<void>): Promise<void> {
    if (!this.busy) this.activity = undefined;
    this.#jobs++;
    this.changed();
    try {
      await job();
    } catch (error) {
      this.report([messageOf(error)]);
    }
    this.#jobs--;
    this.changed();
  }

  report(problems: readonly string[]): void {
    this.problems = problems;
    this.changed();
  }

  menu(): Answer<Menu> {
    return this.#ask(this.#menu, '', (look) => this.engine.menu(look));
  }

  clipping(): Answer<Clipping> {
    const { pose, seconds } = this.state;
    return this.#ask(this.#clipping, `${seconds} ${pose}`, (look) =>
      this.engine.measure(look, { clip: pose || null, seconds }),
    );
  }

  /** Of the selected part, or of the selected item when it has no part. */
  trace(): Answer<Explanation> {
    const { selected } = this.state;
    const isPart = this.parts.some(({ id }) => id === selected);
    return this.#ask(this.#trace, selected, (look) =>
      isPart ? this.engine.trace(look, selected) : this.engine.explain(look, selected),
    );
  }

  /** Each mod is checked when it arrives. A check delays redraws, so edits wait for `afresh`. */
  checks(afresh = false): Answer<ModCheck[]> {
    const { catalog } = this;
    const mods =
      catalog?.sources.filter(({ kind }) => kind === 'mod').map(({ name }) => name) ?? [];
    if (!catalog || mods.length === 0) return { value: [], current: true };
    if (this.#jobs > 0) return this.#checks.last;
    if (afresh) this.#readings.checked = this.#readings.latest;
    return this.#checks.get(JSON.stringify([mods, this.#readings.checked]), () =>
      Promise.all(mods.map((mod) => checkOne(this.engine, catalog, mod))),
    );
  }

  /** What the user calls a part's owner: an item's label, an option's name or a file's. */
  labelOf({ owner, component }: Pick<Part, 'owner'> & Partial<Part>): string {
    if (owner === 'loose') return component ?? owner;
    return this.items.get(owner)?.label ?? (/^[a-z\d_]+$/.test(owner) ? spaced(owner) : owner);
  }

  #ask<T>(query: Query<T>, key: string, ask: (look: Look) => Promise<T>): Answer<T> {
    if (!this.shown) return { current: false };
    const { look, revision } = this.shown;
    return query.get(`${revision} ${key}`, () => ask(look));
  }

  #isStale(): boolean {
    return this.#filesChanged || this.#lookKey !== JSON.stringify(lookOf(this.state));
  }

  /** One dress at a time: changes made meanwhile are met by a single further one. */
  async #sync(): Promise<void> {
    while (this.catalog && (this.#syncing || this.#isStale())) {
      this.#syncing ??= this.attempt(() => this.#dress()).finally(
        () => (this.#syncing = undefined),
      );
      await this.#syncing;
    }
  }

  async #dress(): Promise<void> {
    const look = lookOf(this.state);
    const reload = this.#filesChanged;
    const sameLook = this.#lookKey === JSON.stringify(look);
    this.#filesChanged = false;
    this.#lookKey = JSON.stringify(look);

    const refreshed = reload ? await this.engine.refresh(look) : undefined;
    this.held = refreshed && 'faults' in refreshed && sameLook ? refreshed.faults : [];
    if (this.held.length > 0) return;
    const dressed =
      refreshed && 'dressed' in refreshed ? refreshed.dressed : await this.engine.dress(look);
    const selected = followSelection(this.state.selected, this.plan, dressed.figure.plan);
    if (selected !== this.state.selected) this.state = { ...this.state, selected };
    this.shown = { look, dressed, revision: (this.shown?.revision ?? 0) + 1 };
    await this.picture.show(dressed.figure, this.state);
    if (!reload) return;
    this.problems = [];
    await this.readCatalog();
  }
}
