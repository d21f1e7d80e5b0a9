import { depotHash, type FactoryRow, readFactory } from '@v/formats';
import type { LinkNote } from '@v/resolver';
import { ifReadable, parseSelector } from '@v/resolver/internal';
import type { Collector } from './collector.js';

/** Follows a row that no record uses, as far as the definitions. Its faults do not show yet. */
async function followUnusedRow(
  collector: Collector,
  factory: string,
  { path }: FactoryRow,
): Promise<void> {
  const { resources } = collector.game;
  const note = (found: LinkNote): void => collector.addNote(found, false);
  collector.addPath(path, false);
  if (!resources.exists(path)) {
    const message = `The root entity ${path} does not exist.`;
    const place = { file: factory, field: 'path' };
    return note({ code: 'factory-row-broken', ...place, cause: 'no-file', missing: path, message });
  }
  const code = 'app-definition-missing';
  const root = await ifReadable(resources.entity(path));
  for (const { name, appearanceName, appearanceResource: app } of root?.appearances ?? []) {
    const wanted = appearanceName || name;
    if (app === '' || wanted === 'default') continue;
    collector.addPath(app, false);
    const definitions = (await ifReadable(resources.appearances(app)))?.definitions;
    if (!resources.exists(app)) {
      const message = `The appearance file ${app} does not exist.`;
      const field = 'appearanceResource';
      note({ code, file: path, field, cause: 'no-file', missing: app, message });
    } else if (
      definitions?.every((one) => one.name !== wanted && parseSelector(one.name).base !== wanted)
    ) {
      const message = `${app} has no definition "${wanted}".`;
      note({ code, file: app, field: 'appearances', cause: 'no-name', missing: wanted, message });
    }
  }
}

/** Notes the factories that the mod lists and that cannot be read, and follows the unused rows. */
export async function followFactories(collector: Collector): Promise<void> {
  const { resources } = collector.game;
  for (const { xl, file } of collector.files.xlFiles) {
    for (const { text, line } of xl.factories) {
      const rows = await ifReadable(resources.decode(text, readFactory));
      for (const row of rows ?? []) {
        if (row.path.endsWith('.ent') && !collector.references.used.has(depotHash(row.path)))
          await followUnusedRow(collector, text, row);
      }
      if (rows) continue;
      const exists = resources.exists(text);
      collector.addNote({
        code: 'factory-unregistered',
        file,
        line,
        ...(exists ? { cause: 'wrong-kind', path: text } : { cause: 'no-file', missing: text }),
        message: `The factory ${text} ${exists ? 'cannot be read as a factory' : 'does not exist'}, so none of its items spawn.`,
      });
    }
  }
}
