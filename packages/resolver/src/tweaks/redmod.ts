import { tweakId, type TweakEntry, type TweakFile } from '@v/formats';
import { yamlField, yamlText } from '@v/formats/internal';
import { ancestryOf, declarationOf } from './ancestry.js';
import { MAX_BASE_CHAIN, type Changeset, type TweakSource, type Write } from './changeset.js';
import { conditionsHold } from './conditions.js';
import type { Drops } from './drops.js';
import { defaultsOf, SCHEMA_PACKAGE } from './record-types.js';

const isSchema = ({ packages }: TweakSource): boolean => packages?.[0] === SCHEMA_PACKAGE;

function isGroup({ template }: TweakEntry): boolean {
  return template.kind === 'map' && !yamlField(template, '$value');
}

/**
 * Adds REDmods' `.tweak` files as REDmod compiles them: all together, so that a base may stand in
 * any file, and with each group in place of the game's record of that name. The first file wins.
 */
export function addRedModFiles(
  changes: Changeset,
  drops: Drops,
  files: readonly { source: TweakSource; parsed: TweakFile }[],
): void {
  const waiting = new Map<string, Write>();
  for (const { source, parsed } of files) {
    for (const entry of parsed.entries) {
      const loads = conditionsHold((key) => entry.attribute(key), changes.ep1);
      if (!loads || !isGroup(entry) || waiting.has(entry.name)) continue;
      waiting.set(entry.name, { source, entry });
      if (isSchema(source)) changes.addType(entry.name.slice(SCHEMA_PACKAGE.length + 1));
    }
  }

  function declare({ source, entry }: Write, depth: number): void {
    waiting.delete(entry.name);
    const baseName = yamlText(entry.attribute('$base'));
    if (isSchema(source)) {
      const parent = baseName === undefined ? undefined : defaultsOf(baseName);
      return changes.declare(source, entry, { type: undefined, parent, depth: 0 });
    }
    if (depth > MAX_BASE_CHAIN) return drops.record(source, entry, 'long-chain', baseName);
    for (const name of [baseName, ...(source.packages ?? []).map((one) => `${one}.${baseName}`)]) {
      const base = waiting.get(name ?? '');
      if (base) declare(base, depth + 1);
    }
    const ancestry = ancestryOf(changes, source, entry);
    if (ancestry.kind === 'unknown-base')
      return drops.record(source, entry, 'unknown-base', ancestry.name);
    if (ancestry.kind === 'base' && ancestry.base.id === tweakId(entry.name)) {
      return drops.record(source, entry, 'self-base', entry.name);
    }
    const declaration = declarationOf(changes, ancestry);
    if (declaration.depth > MAX_BASE_CHAIN)
      return drops.record(source, entry, 'long-chain', baseName);
    changes.declare(source, entry, declaration);
  }

  for (const group of waiting.values()) declare(group, 0);
}
