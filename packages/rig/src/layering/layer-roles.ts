import type { Part } from '@v/body-plan';
import type { Material } from '@v/formats';

/** Templates that blend over what is behind them, or cut holes whatever the instance says. */
const SEE_THROUGH_TEMPLATE = /decal|glass|hair|transparent|holo|blackwall|^eye_shadow|^invisible/;

/** Templates that hide nothing, whatever their textures. */
const CLEAR_TEMPLATE = /glass|transparent|holo|^eye_shadow|^invisible/;

/** Templates of V's own anatomy, which is modelled inside or through the skin on purpose. */
const ANATOMY_TEMPLATE = /^(skin|eye|hair)/;

/** Whether something under this material can show. */
export const isSeeThrough = ({ template, masked }: Material): boolean =>
  masked || SEE_THROUGH_TEMPLATE.test(template);

/** Whether everything under this material shows. */
export const isClear = ({ template }: Material): boolean => CLEAR_TEMPLATE.test(template);

/** Whether a part is worn over V. Eyes, teeth, hair and piercings are not, whatever their score. */
export const isCloth = (part: Part, materials: readonly (Material | null)[]): boolean =>
  part.layer === 'garment' &&
  part.section !== 'head' &&
  materials.some((material) => material && !ANATOMY_TEMPLATE.test(material.template));

/** Whether a part is drawn on the skin. The game's head is planned as one, having no prefix, and is not. */
export const liesOnSkin = (part: Part, materials: readonly (Material | null)[]): boolean =>
  part.layer === 'decal' &&
  (part.section === 'body' ||
    materials.some((material) => material && !ANATOMY_TEMPLATE.test(material.template)));
