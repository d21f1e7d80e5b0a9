import { depotHash, type FactoryRow, readFactory } from '@v/formats';
import { type Note, parseSelector } from '@v/resolver';
import { attempt } from './mod-files.js';
import type { Walk } from './walk.js';

/** Looks along a row that no record uses, as far as the definitions. Its faults do not show yet. */
async function followSpareRow(walk: Walk, factory: string, { path }: FactoryRow): Promise<void> {
  const { resources } = walk.game;
  const note = (found: Note): void => walk.record([], [found], [], false);
  walk.reach(path, false);
  if (!resources.exists(path)) {
    const message = `The root entity ${path} does not exist.`;
    return note({
      code: 'factory-row-broken',
      file: factory,
      field: 'path',
      missing: path,
      message,
    });
  }
  const code = 'app-definition-missing';
  const root = await attempt(resources.entity(path));
  for (const { name, appearanceName, appearanceResource: app } of root?.appearances ?? []) {
    const wanted = appearanceName || name;
    if (app === '' || wanted === 'default') continue;
    walk.reach(app, false);
    const definitions = (await attempt(resources.appearances(app)))?.definitions;
    if (!resources.exists(app)) {
      const message = `The appearance file ${app} does not exist.`;
      note({ code, file: path, field: 'appearanceResource', missing: app, message });
    } else if (
      definitions?.every((one) => one.name !== wanted && parseSelector(one.name).base !== wanted)
    ) {
      const message = `${app} has no definition "${wanted}".`;
      note({ code, file: app, field: 'appearances', missing: wanted, message });
    }
  }
}

/** Notes the factories that the mod lists and that cannot be had, and follows their spare rows. */
export async function walkFactories(walk: Walk): Promise<void> {
  const { resources } = walk.game;
  for (const { xl, file } of walk.files.xlFiles) {
    for (const { text, line } of xl.factories) {
      const rows = await attempt(resources.decode(text, readFactory));
      for (const row of rows ?? []) {
        const isSpare = row.path.endsWith('.ent') && !walk.reached.live.has(depotHash(row.path));
        if (isSpare) await followSpareRow(walk, text, row);
      }
      if (rows) continue;
      const missing = resources.exists(text) ? undefined : text;
      const cause = missing ? 'does not exist' : 'cannot be read as a factory';
      const message = `The factory ${text} ${cause}, so none of its items spawn.`;
      walk.record([], [{ code: 'factory-unregistered', file, line, missing, message }], []);
    }
  }
}
