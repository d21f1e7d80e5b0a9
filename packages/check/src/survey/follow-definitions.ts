import { depotHash, readCreator } from '@v/formats';
import { CREATOR_PARTS } from '@v/formats/internal';
import type { Note } from '@v/resolver';
import { type ItemLook, memo, unique } from '@v/resolver/internal';
import { isGamePath } from '../game-facts.js';
import type { Collector } from './collector.js';

/** By mesh, the appearances that creator options and replacements for the game's files draw. */
export type DrawnAppearances = Map<bigint, Set<string>>;

interface CreatorChoice {
  readonly app: string;
  readonly definition: string;
  /** The mod's addition to the creator that offers it. */
  readonly addition: string;
}

async function creatorChoices(collector: Collector): Promise<CreatorChoice[]> {
  const { game, files } = collector;
  const choices: CreatorChoice[] = [];
  for (const { xl, file } of files.xlFiles) {
    for (const { text, line } of [...xl.customizations.female, ...xl.customizations.male]) {
      if (!game.resources.exists(text)) {
        const message = `The creator addition ${text} does not exist.`;
        const code = 'customization-missing';
        collector.addNote({ code, file, line, cause: 'no-file', missing: text, message });
      }
      const creator = await collector.read(text, game.resources.decode(text, readCreator));
      for (const option of CREATOR_PARTS.flatMap((part) => creator?.[part].options ?? [])) {
        if (option.kind !== 'appearance' || option.resource === '') continue;
        for (const { name } of option.choices)
          if (name) choices.push({ app: option.resource, definition: name, addition: text });
      }
    }
  }
  return choices;
}

/** Only an item's record can give a `{variant}` its value, so without one it proves nothing. */
const needsRecord = (note: Note): boolean =>
  note.code === 'dynamic-tag-missing' ||
  !!note.missing?.startsWith('*') ||
  ('template' in note && !!note.template?.includes('{variant'));

/**
 * Follows the definitions that no item leads to: those of creator options, of replacements for the
 * game's files, and of files that nothing uses.
 */
export async function followDefinitions(
  collector: Collector,
  looks: readonly ItemLook[],
): Promise<DrawnAppearances> {
  const { game, files } = collector;
  const drawn: DrawnAppearances = new Map();
  const follow = async (app: string, name: string, isUsed: boolean, from = app): Promise<void> => {
    const { trace, notes, components } = await game.resolveDefinition(app, name);
    collector.addTrace(trace, isUsed);
    for (const note of notes) {
      if (!needsRecord(note)) collector.addNote({ ...note, file: note.file ?? from }, isUsed);
    }
    for (const { geometry, meshAppearance } of isUsed ? components : [])
      memo(drawn, depotHash(geometry), () => new Set<string>()).add(meshAppearance);
  };
  const choices = await creatorChoices(collector);
  for (const { app, definition, addition } of choices)
    await follow(app, definition, true, addition);
  const worn = new Set(looks.map(({ definition }) => definition));
  const chosenFrom = new Set(
    unique([...choices, ...looks].map(({ app }) => app ?? '')).map(depotHash),
  );
  for (const app of files.paths('app')) {
    const file = await collector.read(app, game.resources.appearances(app));
    // Where items or options choose from a file, its other definitions are unused.
    const isUsed = isGamePath(app) || (collector.isUsed(app) && !chosenFrom.has(depotHash(app)));
    for (const definition of file?.definitions ?? []) {
      if (!worn.has(definition)) await follow(app, definition.name, isUsed);
    }
  }
  return drawn;
}
