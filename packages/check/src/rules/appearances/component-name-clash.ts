import { GAME_COMPONENT_NAME, isGamePath } from '../../game-facts.js';
import { componentPlace, ownComponents } from '../places.js';
import type { Rule } from '../rule.js';
import { clashes } from '../worn-together.js';

export const componentNameClash: Rule = {
  code: 'component-name-clash',
  severity: 'warning',
  summary:
    "A component keeps the name that the game's garment has, or shares one with an item worn beside it.",
  fix: 'Give the component a name of its own, and keep its prefix.',
  *find(survey) {
    const own = ownComponents(survey).filter(
      (worn) => worn.own && !isGamePath(worn.component.geometry),
    );
    for (const worn of own) {
      const { name, data } = worn.component;
      if (!GAME_COMPONENT_NAME.test(name) || isGamePath(data.file)) continue;
      const message = `${name} is named like a garment of the game, whose overrides and masks then reach it too.`;
      yield { ...componentPlace(worn, 'name'), name, cause: 'game', message };
    }
    for (const [worn, other] of clashes(survey, own, ({ name }) => name)) {
      const { name } = worn.component;
      const message = `${other.data.file} has a component ${name} with another mesh, and the two can be worn together.`;
      yield { ...componentPlace(worn, 'name'), name, cause: other.data.file, message };
    }
  },
};
