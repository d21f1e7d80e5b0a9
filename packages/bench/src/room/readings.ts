import type { Explanation } from '@v/resolver';
import type { Clipping, Look, Menu } from '../engine/api.js';
import { checkOne, type ModCheck } from './mod-check.js';
import { type Answer, Query } from './query.js';
import type { RoomModel } from './model.js';

/** The V on show, or the one beside her in a comparison. */
export type Side = 'shown' | 'original';

/**
 * What the panels ask of the engine. Each answer is keyed by all that it depends on, and is
 * `current` only while the room is in that very state, so no figure can outlive its cause.
 */
export class Readings {
  readonly #queries: Query<unknown>[] = [];
  readonly #menu = this.#query<Menu>();
  readonly #clipping = { shown: this.#query<Clipping>(), original: this.#query<Clipping>() };
  readonly #trace = this.#query<Explanation>();
  readonly #checks = this.#query<ModCheck[]>();

  constructor(private readonly room: RoomModel) {}

  get asking(): boolean {
    return this.#queries.some((query) => query.asking);
  }

  menu(): Answer<Menu> {
    return this.#ofShown(this.#menu, '', (look) => this.room.engine.menu(look));
  }

  /** Measuring is too slow to follow a clip, so no answer is current while one plays. */
  clipping(side: Side): Answer<Clipping> {
    const { pose, seconds, playing } = this.room.state;
    const answer = this.#ofShown(this.#clipping[side], `${seconds} ${pose}`, (look) =>
      this.room.engine.measure(side === 'original' ? { ...look, original: true } : look, {
        clip: pose || null,
        seconds,
      }),
    );
    return playing ? { ...answer, current: false } : answer;
  }

  /** Of the selected part, or of the selected item when it has no part. */
  trace(): Answer<Explanation> {
    const { engine, state, parts } = this.room;
    const { selected } = state;
    const isPart = parts.some(({ id }) => id === selected);
    return this.#ofShown(this.#trace, selected, (look) =>
      isPart ? engine.trace(look, selected) : engine.explain(look, selected),
    );
  }

  /** Of the files as they are now. A check would delay a redraw, so it waits for one to end. */
  checks(): Answer<ModCheck[]> {
    const { engine, catalog, filesRevision, hasJobs } = this.room;
    if (!catalog) return { current: false };
    const mods = catalog.sources.filter(({ kind, needsChoice }) => kind === 'mod' && !needsChoice);
    if (mods.length === 0) return { value: [], current: true };
    const key = String(filesRevision);
    if (hasJobs) return this.#checks.peek(key);
    return this.#checks.get(key, () =>
      Promise.all(mods.map(({ name }) => checkOne(engine, catalog, name))),
    );
  }

  #query<T>(): Query<T> {
    const query = new Query<T>(() => this.room.changed());
    this.#queries.push(query);
    return query;
  }

  #ofShown<T>(query: Query<T>, detail: string, ask: (look: Look) => Promise<T>): Answer<T> {
    const { shown, isBehind } = this.room;
    if (!shown) return { current: false };
    const key = `${shown.revision} ${detail}`;
    return isBehind
      ? { ...query.peek(key), current: false }
      : query.get(key, () => ask(shown.look));
  }
}
