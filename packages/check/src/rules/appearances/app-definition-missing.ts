import type { AppearanceDefinition } from '@v/formats';
import { normalizeDepotPath } from '@v/formats/internal';
import { groupBy, ifReadable, nearNames, parseSelector } from '@v/resolver/internal';
import { faultFromNote } from '../from-notes.js';
import type { Rule } from '../rule.js';

/** Conditional definitions whose name is a typo for one that is asked for and that others have. */
function neverMatching(
  definitions: readonly AppearanceDefinition[],
  asked: readonly string[],
): { name: string; base: string; meant: string }[] {
  const selectors = definitions.map(({ name }) => ({ name, ...parseSelector(name) }));
  const served = asked.filter((wanted) => selectors.some(({ base }) => base === wanted));
  return selectors.flatMap(({ name, base, weight }) => {
    const [meant] =
      weight === 0 || asked.includes(base) || asked.includes(name) ? [] : nearNames(base, served);
    return meant ? { name, base, meant } : [];
  });
}

export const appDefinitionMissing: Rule = {
  code: 'app-definition-missing',
  severity: 'error',
  summary:
    "A root appearance leads to no `.app` or definition, or a definition's name can never match.",
  fix: 'Correct the path or the name, or add the definition to the .app.',
  async *find(survey) {
    for (const collected of survey.notesFor('app-definition-missing')) {
      // Authors send the states that they do not support to a `default` that is not there.
      const isBlank = collected.note.missing === 'default';
      const { rootEntity } = collected.looks.at(0) ?? {};
      const fault = faultFromNote(collected);
      const [near] = fault.field === 'appearances' ? (fault.near ?? []) : [];
      const asked =
        rootEntity && fault.field === 'appearances' ? ` ${rootEntity} asks for it.` : '';
      const fix = near
        ? `Rename the definition "${near}" to match, or ask for that one.`
        : fault.fix;
      yield {
        ...fault,
        fix,
        message: fault.message + asked,
        ...(isBlank && { severity: 'warning' }),
      };
    }

    const blamed = new Set(survey.notesFor('app-definition-missing').flatMap(({ looks }) => looks));
    const leftOut = survey.looks.filter(
      (look) => look.app && !look.definition && look.variant !== undefined && !blamed.has(look),
    );
    const gaps = groupBy(leftOut, ({ app = '' }) => normalizeDepotPath(app));
    const asked = [...survey.entities.values()].flatMap(({ appearances }) => appearances);
    for (const [file, roots] of groupBy(asked, ({ appearanceResource }) =>
      normalizeDepotPath(appearanceResource),
    )) {
      if (!survey.files.supplies(file)) continue;
      const looks = gaps.get(file) ?? [];
      const definitions =
        (await ifReadable(survey.game.resources.appearances(file)))?.definitions ?? [];
      const misspelt = neverMatching(
        definitions,
        roots.map(({ name, appearanceName }) => appearanceName || name),
      );
      for (const { name, base, meant } of misspelt) {
        const near = [meant + name.slice(base.length)];
        const message = `The definition "${name}" never matches: the root entity asks for "${meant}", not "${base}".`;
        yield {
          file,
          field: 'appearances',
          name,
          cause: 'never-matches',
          near,
          looks,
          message,
          fix: `Rename it to "${near[0]}".`,
          severity: looks.length > 0 ? 'error' : 'warning',
        };
      }
      if (misspelt.length > 0 || looks.length === 0) continue;
      const message =
        'No definition has conditions that fit these states, so the item draws nothing in them.';
      yield {
        file,
        looks,
        message,
        fix: 'Nothing, if that is meant. Otherwise add a definition for them.',
        severity: 'info',
      };
    }
  },
};
