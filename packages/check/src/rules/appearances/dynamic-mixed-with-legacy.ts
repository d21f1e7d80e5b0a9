import { groupBy } from '@v/resolver/internal';
import { faultFromNote } from '../from-notes.js';
import { ownDefinitions } from '../places.js';
import type { Rule } from '../rule.js';

export const dynamicMixedWithLegacy: Rule = {
  code: 'dynamic-mixed-with-legacy',
  severity: 'error',
  summary:
    'A dynamic item has root suffixes, components in its `.app`, a template as a part, or `EmptyAppearance:FPP`.',
  fix: 'Keep one root appearance with no suffix, and put conditions such as &gender=w on the definitions.',
  *find(survey) {
    for (const collected of survey.notesFor('suffix-gap')) {
      const { variant } = collected.looks[0];
      const message = `The appearance "${collected.note.missing}" exists only with suffixes, which a dynamic item ignores.`;
      if (variant !== undefined) yield { ...faultFromNote(collected), message };
    }
    const dynamic = survey.looks.filter(({ variant }) => variant !== undefined);
    for (const [file = '', looks] of groupBy(dynamic, ({ rootEntity }) => rootEntity)) {
      const tags = survey.entities.get(file.toLowerCase())?.visualTags ?? [];
      for (const name of tags.filter((tag) => tag.startsWith('EmptyAppearance:'))) {
        const fix = 'Remove the tag, and put a condition such as &camera=tpp on the definition.';
        yield {
          file,
          field: 'visualTagsSchema',
          name,
          cause: 'tag',
          looks,
          fix,
          severity: 'warning',
          message: `${name} does nothing on a dynamic item.`,
        };
      }
    }
    for (const { app: file, definition, looks, parts } of ownDefinitions(survey)) {
      if (looks[0].variant === undefined) continue;
      for (const name of definition.partsValues.filter((path) => /^\*|\{/.test(path))) {
        const fix = 'Name one mesh entity, and put the template in the mesh path of its component.';
        yield {
          file,
          field: 'partsValues',
          name,
          cause: 'part',
          looks,
          fix,
          message: `ArchiveXL does not expand ${name} in partsValues.`,
        };
      }
      const inParts = new Set(
        [...parts.values()].flatMap(({ components }) => components.map(({ name }) => name)),
      );
      const inline = looks.flatMap(({ components }) =>
        components.filter(({ data }) => data.file === file),
      );
      const names = new Set(
        inline.map(({ source }) => source.name).filter((name) => !inParts.has(name)),
      );
      for (const name of names) {
        const message = `The component ${name} lies in the .app, where a dynamic item may not load it.`;
        yield {
          file,
          field: 'components',
          name,
          cause: 'component',
          looks,
          message,
          fix: 'Move it to the mesh entity.',
          severity: 'warning',
        };
      }
    }
  },
};
