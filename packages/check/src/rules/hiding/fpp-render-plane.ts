import { followsJoint } from '../../geometry.js';
import { componentPlace, isFirstPerson } from '../places.js';
import type { Rule } from '../rule.js';

const RENDER_PLANE = 'renderPlane';
/** The part of the arm that shows in first person. */
const FOREARM = /forearm|hand|wrist/i;
const FOLLOWS = 0.5;

export const fppRenderPlane: Rule = {
  code: 'fpp-render-plane',
  severity: 'warning',
  summary: 'A sleeve that shows in first person is not on the plane of the arms.',
  fix: `Set it to ${RENDER_PLANE}.`,
  *find(survey) {
    for (const worn of survey.wornMeshes) {
      const { component, mesh, chunks } = worn;
      const plane = component.source.drawable?.renderingPlaneAnimationParam;
      const looks = worn.looks.filter(isFirstPerson);
      if (
        plane === RENDER_PLANE ||
        looks.length === 0 ||
        !survey.files.supplies(component.data.file)
      )
        continue;
      if (!followsJoint(mesh, chunks, (joint) => FOREARM.test(joint), FOLLOWS)) continue;
      const message = `${component.name} follows the forearms and its plane is ${plane ? `"${plane}"` : 'unset'}, so in first person it draws behind them.`;
      yield { ...componentPlace(worn, 'renderingPlaneAnimationParam'), looks, message };
    }
  },
};
