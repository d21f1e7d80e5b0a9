import { decompress } from '@v/formats/kraken';
import { type Loaded, type Note, planAndLoad } from '@v/resolver';
import { createFigureBuilder } from '@v/rig';
import type { Dressed, Look } from './api.js';
import type { Mounted, ReportActivity } from './sources.js';

/** The notes that a file caught in the middle of being written gives. */
const FAULTS = new Set(['resource-broken', 'archive-invalid', 'control-file-invalid', 'left-out']);

export interface Built {
  readonly request: Loaded['request'];
  readonly dressed: Dressed;
}

export function newFaults(before: Dressed, after: Dressed): Note[] {
  const subject = ({ code, file, part }: Note): string => `${code} ${file ?? part}`;
  const known = new Set(before.notes.map(subject));
  const fresh = after.notes.filter((note) => FAULTS.has(note.code) && !known.has(subject(note)));
  const causes = fresh.filter((note) => note.code !== 'left-out');
  return causes.length > 0 ? causes : fresh;
}

function withoutOwnParts({ plan, ...rest }: Loaded): Loaded {
  const parts = plan.parts.filter(({ section }) => section === 'item');
  return { ...rest, plan: { ...plan, parts, standby: [] } };
}

/** Builds the figures of one picture, and keeps the last for each set of files. */
export class Dresser {
  readonly #builder = createFigureBuilder();
  readonly #last = new WeakMap<Mounted, { readonly key: string; readonly built: Built }>();

  constructor(private readonly report: ReportActivity) {}

  async load(mounted: Mounted, look: Look): Promise<Loaded> {
    const { game, loose: files, save, morphRules, hasLooseBody } = mounted;
    const { gender, whatIf, looseOnly } = look;
    const saveGender = save?.save.creator.gender;
    const request = {
      ...look,
      save: (gender ?? saveGender) === saveGender ? save?.save : undefined,
      morphRules: look.morphRules ?? morphRules,
    };
    const subject = looseOnly && files.length > 0 ? { game, files } : { game, request, files };
    const loaded = await planAndLoad(subject, {
      decompress,
      gender,
      whatIf,
      posable: true,
      glbMaterials: true,
      skipUnknown: true,
      onProgress: (progress) => this.report({ label: 'Loading parts', ...progress }),
    });
    return hasLooseBody && 'request' in subject ? withoutOwnParts(loaded) : loaded;
  }

  async build(mounted: Mounted, look: Look): Promise<Built> {
    const [key, last] = [JSON.stringify(look), this.#last.get(mounted)];
    if (last?.key === key) return last.built;
    const { request, plan, assets } = await this.load(mounted, look);
    this.report({ label: 'Fitting clothes' });
    const figure = this.#builder.build(plan, assets, look);
    const built = { request, dressed: { figure, notes: figure.notes } };
    this.#last.set(mounted, { key, built });
    return built;
  }
}
