import type { Catalog, Checked, Engine } from '../engine/api.js';
import { messageOf } from '../ui/wording.js';

/** A larger mod would keep the room waiting. */
const MOST_ITEMS = 200;

/** A mod's report, or why there is none. */
export interface ModCheck {
  readonly mod: string;
  readonly report?: Checked;
  readonly skipped?: string;
}

export async function checkOne(engine: Engine, { items }: Catalog, mod: string): Promise<ModCheck> {
  if (items.filter((item) => item.mod === mod).length > MOST_ITEMS) {
    return { mod, skipped: `It has over ${MOST_ITEMS} items. Run vbody check on it instead.` };
  }
  try {
    return { mod, report: await engine.check(mod) };
  } catch (error) {
    return { mod, skipped: `It could not be checked: ${messageOf(error)}` };
  }
}
