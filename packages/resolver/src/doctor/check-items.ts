import { cancelPoint } from '../cancel-point.js';
import { clothingRecords } from '../catalog/lists.js';
import type { Context } from '../context.js';
import { resolveItem } from '../items/resolve-item.js';
import type { ItemState } from '../items/resolved-item.js';
import type { Note } from '../notes.js';
import type { TweakRecord } from '../tweaks/tweaks.js';
import { NoteTally } from './note-tally.js';
import type { PartDecoder } from './part-decoder.js';
import type { DoctorReport } from './report.js';

/** Designed behaviour, which is no failure of the item. */
const FALLBACKS: readonly Note['code'][] = ['feet-fallback', 'body-fallback'];
/** What an item that was made for one gender alone gives on the other. */
const OTHER_GENDER: readonly Note['code'][] = [
  'suffix-gap',
  'base-body-missing',
  'variant-mesh-missing',
];
/** About a tenth of a healthy game's items have loose ends. Far more means that files are lost. */
const MAX_LOOSE_SHARE = 0.25;
const ITEMS_PER_RELEASE = 256;

interface Clothing {
  readonly record: TweakRecord;
  readonly area: string;
}

export interface ItemCheck {
  /** The default V of each gender. */
  readonly states: readonly ItemState[];
  readonly decoder: PartDecoder;
  /** Where failures go. */
  readonly failures: NoteTally;
  readonly signal?: AbortSignal;
  readonly onItem: () => void;
}

interface Tried {
  readonly name: string;
  /** It has a mesh, and no fault on the way to it, for at least one gender. */
  readonly draws: boolean;
  /** From the record to the meshes. */
  readonly faults: readonly Note[];
  /** The item still draws with these, in the wrong colours. */
  readonly materialFaults: readonly Note[];
}

async function tryItem(
  context: Context,
  { record, area }: Clothing,
  { states, decoder }: ItemCheck,
): Promise<Tried> {
  const tried = { name: '', draws: false, faults: [] as Note[], materialFaults: [] as Note[] };
  for (const state of states) {
    const item = await resolveItem(context, record, area, state, { suggests: false });
    const faults = item.notes.filter(({ code }) => !FALLBACKS.includes(code));
    for (const { geometry, meshAppearance, enabled } of item.components) {
      if (enabled === false) continue;
      const { mesh, materials } = await decoder.decode(geometry, meshAppearance);
      faults.push(...mesh);
      tried.materialFaults.push(...materials);
    }
    tried.name = item.id;
    tried.draws ||= item.components.length > 0 && faults.length === 0;
    tried.faults.push(...faults);
  }
  return tried;
}

/** A fault in no mod's file, which is not a file that we fail to read. */
function isGamesOwn({ resources }: Context, { code, file }: Note): boolean {
  if (code === 'resource-broken') return false;
  return file === undefined || (resources.exists(file) && !resources.isModded(file));
}

/** Resolves every item for each gender, and decodes the meshes and materials that it draws. */
export async function checkItems(
  context: Context,
  check: ItemCheck,
): Promise<Pick<DoctorReport, 'items' | 'looseEnds'>> {
  const { decoder, failures, signal, onItem } = check;
  const mayCancel = cancelPoint(signal);
  const items = {
    total: 0,
    resolved: 0,
    oneGender: 0,
    badMaterials: 0,
    empty: 0,
    loose: 0,
    failed: 0,
  };
  const looseChains = new Map<string, readonly Note[]>();
  const looseMaterials = new Map<string, readonly Note[]>();
  let gameItems = 0;
  for (const clothing of clothingRecords(context)) {
    if (clothing.record.compiled) gameItems++;
    await mayCancel();
    const { name, draws, faults, materialFaults } = await tryItem(context, clothing, check);
    const isLoose = (notes: readonly Note[]): boolean =>
      clothing.record.compiled && notes.every((note) => isGamesOwn(context, note));
    if (draws && faults.every(({ code }) => OTHER_GENDER.includes(code))) {
      items.resolved++;
      if (faults.length > 0) items.oneGender++;
      if (materialFaults.length > 0) items.badMaterials++;
    } else if (faults.length === 0) {
      items.empty++;
    } else if (isLoose(faults)) {
      looseChains.set(name, faults);
    } else {
      items.failed++;
      failures.add(faults, name);
    }
    if (!isLoose(materialFaults)) failures.add(materialFaults, name);
    else if (materialFaults.length > 0) looseMaterials.set(name, materialFaults);
    if (++items.total % ITEMS_PER_RELEASE === 0) decoder.release();
    onItem();
  }

  const most = Math.ceil(gameItems * MAX_LOOSE_SHARE);
  const looseEnds = new NoteTally();
  for (const loose of [looseChains, looseMaterials]) {
    for (const [name, faults] of loose)
      (loose.size <= most ? looseEnds : failures).add(faults, name);
  }
  items[looseChains.size <= most ? 'loose' : 'failed'] += looseChains.size;
  return { items, looseEnds: looseEnds.list() };
}
