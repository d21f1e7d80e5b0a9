import { nearNames, parseSelector } from '@v/resolver';
import { groupBy, unique } from '../../collect.js';
import { ownDefinitions } from '../places.js';
import { faultOf, type Rule } from '../rule.js';

export const appDefinitionMissing: Rule = {
  code: 'app-definition-missing',
  severity: 'error',
  summary:
    "A root appearance leads to no `.app` or definition, or a definition's name can never match.",
  fix: 'Correct the path or the name, or add the definition to the .app.',
  async *find(survey) {
    const { game, entities, looks } = survey;
    for (const sighting of survey.noted('app-definition-missing')) {
      // Authors send the states that they do not support to a `default` that is not there.
      const isBlank = sighting.note.missing === 'default';
      const { rootEntity } = sighting.looks.at(0) ?? {};
      const fault = faultOf(sighting);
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

    const roots = [...entities.values()].flatMap(({ appearances }) => appearances);
    const asked = new Set(roots.map(({ name, appearanceName }) => appearanceName || name));
    const leftOut = looks.filter(
      ({ app, definition, variant }) => app && !definition && variant !== undefined,
    );
    const blamed = new Set(
      survey.noted('app-definition-missing').flatMap((sighting) => sighting.looks),
    );
    const gaps = groupBy(
      leftOut.filter((look) => !blamed.has(look)),
      ({ app }) => app,
    );
    for (const [app, worn] of groupBy(ownDefinitions(survey), (one) => one.app)) {
      const dynamic = worn.filter((one) => one.looks[0].variant !== undefined);
      const bases = unique(dynamic.map(({ definition }) => parseSelector(definition.name).base));
      const empty = gaps.get(app) ?? [];
      let isExplained = false;
      for (const { name } of (await game.resources.appearances(app)).definitions) {
        const { base, weight } = parseSelector(name);
        const [meant] =
          asked.has(base) || bases.includes(base) || weight === 0 ? [] : nearNames(base, bases);
        if (!meant) continue;
        isExplained = true;
        const near = [meant + name.slice(base.length)];
        yield {
          file: app,
          field: 'appearances',
          name,
          near,
          looks: empty,
          message: `The definition "${name}" never matches: the root entity asks for "${meant}", not "${base}".`,
          fix: `Rename it to "${near[0]}".`,
          severity: empty.length > 0 ? 'error' : 'warning',
        };
      }
      if (isExplained || empty.length === 0) continue;
      const message =
        'No definition has conditions that fit these states, so the item draws nothing in them.';
      yield {
        file: app,
        looks: empty,
        message,
        fix: 'Nothing, if that is meant. Otherwise add a definition for them.',
        severity: 'info',
      };
    }
  },
};
