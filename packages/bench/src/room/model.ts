import type { Gender, Part, Plan } from '@v/body-plan';
import type { Note } from '@v/resolver';
import { foldSampleNotes } from '@v/resolver/internal';
import type { EngineClient } from '../client/engine-client.js';
import type { Activity, Catalog, Dressed, Engine, EngineEvent, Look } from '../engine/api.js';
import { isWearable, type Made } from '../engine/making/order.js';
import { messageOf, spaced } from '../ui/wording.js';
import { followSelection, followWhatIfs, type ItemIndex } from './dressing.js';
import { Picture } from './picture.js';
import { BLANK, lookOf, openingState, type RoomState } from './state.js';
import { findVariants, type Variants } from './variants.js';

/** A quick job ends before its progress is worth a render. */
const ACTIVITY_DELAY_MS = 100;

/** What is drawn, and the look that it came from. It changes as one, with the picture. */
export interface Shown {
  readonly look: Look;
  readonly dressed: Dressed;
  /** What V wears of the workshop's. */
  readonly made?: Made;
  readonly revision: number;
}

const keyOf = (look: Look): string => JSON.stringify(look);

/** The room's state, and what the engine has made of it. It knows nothing of the page. */
export class RoomModel {
  readonly engine: Engine;
  readonly picture = new Picture();
  /** V without what was made. */
  readonly original = new Picture(false);
  state: RoomState = BLANK;
  catalog?: Catalog;
  items: ItemIndex = new Map();
  variants: Variants = new Map();
  shown?: Shown;
  /** Goes up whenever the files may have changed. */
  filesRevision = 0;
  /** Why V is drawn from older files than those on disk. */
  held: readonly Note[] = [];
  /** What went wrong with the last thing that the user did, and what else came of it. */
  problems: readonly string[] = [];
  remarks: readonly string[] = [];
  /** Why the engine is gone. */
  closed?: string;
  activity?: Activity;

  #jobs = 0;
  #syncing?: Promise<void>;
  /** Of the look that the engine was last asked for. Empty once its sources have changed. */
  #askedKey = '';
  #reloadDue?: { readonly anyway: boolean };
  /** Kept in case the sources are broken at first, and the room has to open later. */
  #fromAddress?: RoomState;

  /** `changed` is called whenever there may be something new to show. */
  constructor(
    client: EngineClient,
    readonly changed: () => void,
    signal: AbortSignal,
  ) {
    this.engine = client.engine;
    client.listen((event) => this.#onEvent(event), signal);
  }

  get hasJobs(): boolean {
    return this.#jobs > 0;
  }

  /** The picture is not yet that of the state and the files. */
  get isBehind(): boolean {
    return !!this.#syncing || !this.shown || keyOf(this.shown.look) !== keyOf(lookOf(this.state));
  }

  get plan(): Plan | undefined {
    return this.shown?.dressed.figure.plan;
  }

  /** The one chosen, or else the one that the save or the loose files gave. */
  get gender(): Gender {
    return this.state.gender ?? this.plan?.gender ?? this.catalog?.saveGender ?? 'female';
  }

  /** The drawn parts' entries in the plan. */
  get parts(): Part[] {
    return this.shown?.dressed.figure.parts.map(({ planned }) => planned) ?? [];
  }

  get notes(): readonly Note[] {
    return this.fold([...(this.shown?.dressed.notes ?? []), ...(this.picture.viewer?.notes ?? [])]);
  }

  /** With the sample, the notes about files that only the game has become one. */
  fold(notes: readonly Note[]): readonly Note[] {
    return this.catalog?.isSample ? foldSampleNotes(notes) : notes;
  }

  /** What the user calls a part's owner: an item's label, an option's name or a file's. */
  labelOf({ owner, component, layer, section }: Pick<Part, 'owner'> & Partial<Part>): string {
    if (owner === 'loose') return component ?? owner;
    // The option that draws the skin is named for its colour.
    if (layer === 'body' && section !== 'item')
      return section === 'body' ? 'Skin' : `Skin (${section})`;
    return this.items.get(owner)?.label ?? (/^[a-z\d_]+$/.test(owner) ? spaced(owner) : owner);
  }

  nameOf(partId: string): string {
    const part = this.parts.find(({ id }) => id === partId);
    return part ? this.labelOf(part) : partId;
  }

  /** Starts on a state from the page's address, or else on the engine's own opening. */
  open(fromAddress: RoomState | undefined): Promise<void> {
    this.#fromAddress = fromAddress;
    return this.attempt(async () => {
      const opening = openingState(await this.engine.opening());
      this.state = fromAddress ? { ...fromAddress, uncensored: opening.uncensored } : opening;
      await this.readCatalog();
      await this.settle();
    });
  }

  /** Resolves when the change has reached the scene. */
  set(change: Partial<RoomState>): Promise<void> {
    this.state = { ...this.state, ...change };
    this.changed();
    return this.settle();
  }

  /** Dresses again although the look may be the same, because the sources are not. */
  redress(change: Partial<RoomState> = {}): Promise<void> {
    this.#askedKey = '';
    return this.set(change);
  }

  /** Follows a change on disk. `anyway` takes up files that are broken. */
  reload(anyway = false): Promise<void> {
    this.filesRevision++;
    this.#reloadDue = { anyway };
    return this.catalog ? this.redress() : this.open(this.#fromAddress);
  }

  async readCatalog(): Promise<Catalog> {
    const catalog = await this.engine.catalog();
    if (catalog.items !== this.catalog?.items) {
      this.items = new Map(catalog.items.map((item) => [item.record, item]));
      this.variants = findVariants(catalog.items);
    }
    this.catalog = catalog;
    return catalog;
  }

  /** Runs a job with progress showing. A failure becomes a message. */
  async attempt(job: () => Promise<void>): Promise<void> {
    if (!this.hasJobs) this.activity = undefined;
    this.#jobs++;
    this.changed();
    try {
      await job();
    } catch (error) {
      this.report({ problems: [messageOf(error)] });
    }
    this.#jobs--;
    this.changed();
  }

  report(change: Partial<Pick<RoomModel, 'problems' | 'remarks'>>): void {
    Object.assign(this, change);
    this.changed();
  }

  /** Dresses until the picture is the state's. Changes made during one dress share the next. */
  async settle(): Promise<void> {
    while (this.catalog && (this.#syncing || this.#askedKey !== keyOf(lookOf(this.state)))) {
      this.#syncing ??= this.attempt(() => this.#dress()).finally(() => {
        this.#syncing = undefined;
        this.changed();
      });
      await this.#syncing;
    }
  }

  #onEvent(event: EngineEvent): void {
    if (event.type === 'activity') {
      this.activity = event.activity;
      setTimeout(this.changed, ACTIVITY_DELAY_MS);
      return;
    }
    if (event.type === 'closed') this.closed = event.reason;
    if (event.type === 'changed') void this.reload();
    this.changed();
  }

  async #dress(): Promise<void> {
    const [look, reload] = [lookOf(this.state), this.#reloadDue];
    [this.#askedKey, this.#reloadDue] = [keyOf(look), undefined];
    const refreshed = reload && (await this.engine.refresh(look, reload.anyway));
    if (refreshed) this.held = 'faults' in refreshed ? refreshed.faults : [];
    if (refreshed && 'dressed' in refreshed) {
      this.problems = [];
      await this.#show(look, refreshed.dressed);
      await this.readCatalog();
    } else if (!refreshed || !this.shown || keyOf(this.shown.look) !== keyOf(look)) {
      const { made } = this.catalog!;
      await this.#show(look, await this.engine.dress(look), isWearable(made) ? made : undefined);
    }
  }

  async #show(look: Look, dressed: Dressed, made?: Made): Promise<void> {
    const { plan } = dressed.figure;
    const moved = followWhatIfs(this.state, this.plan, plan);
    if (moved) {
      // This figure lacks the what-ifs, so the next one is shown instead.
      this.state = { ...this.state, ...moved };
      return;
    }
    const original = made && (await this.engine.dress({ ...look, original: true }));
    await Promise.all([this.picture.show(dressed.figure), this.original.show(original?.figure)]);
    const selected = followSelection(this.state.selected, this.plan, plan);
    if (selected !== this.state.selected) this.state = { ...this.state, selected };
    this.shown = { look, dressed, made, revision: (this.shown?.revision ?? 0) + 1 };
    this.changed();
  }
}
