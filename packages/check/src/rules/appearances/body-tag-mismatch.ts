import { type EntityComponent, depotHash } from '@v/formats';
import { ifReadable, nearNames, snakeCase, unique } from '@v/resolver/internal';
import { isGamePath } from '../../game-facts.js';
import type { Survey } from '../../survey/survey.js';
import type { Rule } from '../rule.js';
import { strayRefits } from './stray-refits.js';

const MARKER = 'Body:';

const tagsOf = (components: readonly EntityComponent[]): string[] =>
  components.flatMap(({ name, tags }) => [name, ...tags]);

/** Each `Body:` marker in the mod's files, and whether that file can reach V. */
async function markers({
  game,
  files,
  entities,
}: Survey): Promise<{ file: string; name: string; reachesV: boolean }[]> {
  const tags = new Map(
    [...entities].map(([file, one]) => [
      file,
      [...one.tags, ...one.visualTags, ...tagsOf(one.components)],
    ]),
  );
  const parts = new Set<bigint>();
  for (const file of files.paths('app')) {
    const read = game.resources.appearances(file).then(({ definitions }) => {
      for (const part of definitions.flatMap(({ partsValues }) => partsValues))
        parts.add(depotHash(part));
      return definitions.flatMap(({ components }) => tagsOf(components));
    });
    tags.set(file, (await ifReadable(read)) ?? []);
  }
  const patches = files.xlFiles.flatMap(({ xl }) => xl.patches);
  const reachesV = (file: string): boolean =>
    isGamePath(file) ||
    !file.endsWith('.ent') ||
    parts.has(depotHash(file)) ||
    patches.some(
      ({ source, targets }) =>
        depotHash(source.text) === depotHash(file) &&
        targets.some(({ text }) => /^player(_[wm]a\w*)?\.ent$/.test(text) || isGamePath(text)),
    );
  return [...tags].flatMap(([file, all]) =>
    [...new Set(all)].flatMap((tag) =>
      tag.startsWith(MARKER)
        ? { file, name: tag.slice(MARKER.length), reachesV: reachesV(file) }
        : [],
    ),
  );
}

export const bodyTagMismatch: Rule = {
  code: 'body-tag-mismatch',
  severity: 'warning',
  summary: "A body's `bodyTypes` entry, its `Body:` marker and its refits' paths disagree.",
  fix: 'Use one name in player.bodyTypes and after "Body:", and patch the marker onto player.ent.',
  async *find(survey) {
    yield* strayRefits(survey);
    const declared = survey.game.install.xlFiles.flatMap(({ xl }) =>
      xl.bodyTypes.map(({ text }) => text),
    );
    const found = await markers(survey);
    for (const { xl, file } of survey.files.xlFiles) {
      for (const { text: name, line } of xl.bodyTypes) {
        const own = found.filter((marker) => marker.name === name);
        if (own.some(({ reachesV }) => reachesV)) continue;
        // Clothes may declare a body that another mod supplies.
        if (found.length === 0 && survey.items.length > 0) continue;
        const near = nearNames(
          name,
          found.map((marker) => marker.name),
        );
        const message =
          own.length > 0
            ? `No patch puts ${own[0].file}, which has the marker ${MARKER}${name}, on the player.`
            : `Nothing carries the marker ${MARKER}${name}, so that body is never active.${near.length > 0 ? ` There is ${MARKER}${near[0]}.` : ''}`;
        yield { file, line, name, cause: `inactive ${own[0]?.file} ${near[0]}`, near, message };
      }
    }
    for (const { file, name } of survey.files.xlFiles.some(({ xl }) => xl.bodyTypes.length > 0)
      ? []
      : found) {
      if (!declared.includes(name))
        yield {
          file,
          name,
          cause: 'undeclared',
          message: `No .xl file declares ${name} under player.bodyTypes.`,
        };
    }
    const squashed = (name: string): string => name.toLowerCase().replaceAll('_', '');
    for (const body of unique(survey.looks.map(({ state }) => state.body ?? ''))) {
      const meant = declared.find((name) => squashed(name) === squashed(body));
      if (!meant || meant === body || declared.some((name) => snakeCase(name) === body)) continue;
      for (const file of survey.files.paths('mesh').filter((path) => path.includes(body))) {
        const fix = `Rename it to ${file.replace(body, snakeCase(meant))}.`;
        yield {
          file,
          fix,
          message: `For the body ${meant}, {body} is ${snakeCase(meant)}, so this refit never loads.`,
        };
      }
    }
  },
};
