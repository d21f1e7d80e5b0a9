import { appDefinitionMissing } from './appearances/app-definition-missing.js';
import { baseBodyMissing } from './appearances/base-body-missing.js';
import { bindingBroken } from './appearances/binding-broken.js';
import { bodyTagMismatch } from './appearances/body-tag-mismatch.js';
import { componentNameClash } from './appearances/component-name-clash.js';
import { dynamicMixedWithLegacy } from './appearances/dynamic-mixed-with-legacy.js';
import { dynamicTagMissing } from './appearances/dynamic-tag-missing.js';
import { meshAppearanceMissing } from './appearances/mesh-appearance-missing.js';
import { overrideNoEffect } from './appearances/override-no-effect.js';
import { partNotEntity } from './appearances/part-not-entity.js';
import { refitMissing } from './appearances/refit-missing.js';
import { substitutionSyntax } from './appearances/substitution-syntax.js';
import { variantMeshMissing } from './appearances/variant-mesh-missing.js';
import { clips } from './garments/clips.js';
import { componentIdClash } from './garments/component-id-clash.js';
import { layerOrderWrong } from './garments/layer-order-wrong.js';
import { supportAbsent } from './garments/support-absent.js';
import { supportPaintWrong } from './garments/support-paint-wrong.js';
import { supportShapeWrong } from './garments/support-shape-wrong.js';
import { supportStale } from './garments/support-stale.js';
import { facesInverted } from './geometry/faces-inverted.js';
import { morphOutOfDate } from './geometry/morph-out-of-date.js';
import { renderMaskWrong } from './geometry/render-mask-wrong.js';
import { skinInvalid } from './geometry/skin-invalid.js';
import { wrongBodyMesh } from './geometry/wrong-body-mesh.js';
import { feetStateWrong } from './hiding/feet-state-wrong.js';
import { fppObstructs } from './hiding/fpp-obstructs.js';
import { fppRenderPlane } from './hiding/fpp-render-plane.js';
import { hairHidden } from './hiding/hair-hidden.js';
import { hideLeavesHole } from './hiding/hide-leaves-hole.js';
import { hideTagMisplaced } from './hiding/hide-tag-misplaced.js';
import { hidesItself } from './hiding/hides-itself.js';
import { tagUnknown } from './hiding/tag-unknown.js';
import { chunkMaterialMissing } from './materials/chunk-material-missing.js';
import { dynamicMaterialBroken } from './materials/dynamic-material-broken.js';
import { materialIndexWrong } from './materials/material-index-wrong.js';
import { materialResourceWrong } from './materials/material-resource-wrong.js';
import { meshNoAppearances } from './materials/mesh-no-appearances.js';
import { patchOrLinkDead } from './materials/patch-or-link-dead.js';
import { controlFileInvalid } from './registration/control-file-invalid.js';
import { factoryRowBroken } from './registration/factory-row-broken.js';
import { factoryUnregistered } from './registration/factory-unregistered.js';
import { labelOrIconMissing } from './registration/label-or-icon-missing.js';
import { nameWhitespace } from './registration/name-whitespace.js';
import { outfitSlotOrder } from './registration/outfit-slot-order.js';
import { pathShadowed } from './registration/path-shadowed.js';
import { recordBaseUnknown } from './registration/record-base-unknown.js';
import { recordRedefined } from './registration/record-redefined.js';
import { rootAppearanceMissing } from './registration/root-appearance-missing.js';
import { suffixGap } from './registration/suffix-gap.js';
import type { Rule } from './rule.js';

export const RULE_GROUPS: readonly { readonly title: string; readonly rules: readonly Rule[] }[] = [
  {
    title: 'Registration',
    rules: [
      controlFileInvalid,
      recordRedefined,
      recordBaseUnknown,
      factoryUnregistered,
      factoryRowBroken,
      rootAppearanceMissing,
      suffixGap,
      nameWhitespace,
      labelOrIconMissing,
      pathShadowed,
      outfitSlotOrder,
    ],
  },
  {
    title: 'Appearances and components',
    rules: [
      appDefinitionMissing,
      partNotEntity,
      dynamicTagMissing,
      dynamicMixedWithLegacy,
      substitutionSyntax,
      variantMeshMissing,
      baseBodyMissing,
      refitMissing,
      bodyTagMismatch,
      meshAppearanceMissing,
      overrideNoEffect,
      componentNameClash,
      bindingBroken,
    ],
  },
  {
    title: 'Hiding, feet and first person',
    rules: [
      hideTagMisplaced,
      tagUnknown,
      hidesItself,
      hideLeavesHole,
      hairHidden,
      feetStateWrong,
      fppObstructs,
      fppRenderPlane,
    ],
  },
  {
    title: 'Materials and patches',
    rules: [
      meshNoAppearances,
      chunkMaterialMissing,
      materialIndexWrong,
      materialResourceWrong,
      dynamicMaterialBroken,
      patchOrLinkDead,
    ],
  },
  {
    title: 'Geometry and skinning',
    rules: [renderMaskWrong, facesInverted, skinInvalid, wrongBodyMesh, morphOutOfDate],
  },
  {
    title: 'Garment support and fit',
    rules: [
      layerOrderWrong,
      componentIdClash,
      supportStale,
      supportAbsent,
      supportPaintWrong,
      supportShapeWrong,
      clips,
    ],
  },
];

/** What one code means. */
export interface CheckDescription extends Omit<Rule, 'find'> {
  readonly group: string;
}

/** Every code that a finding can have. */
export const listChecks = (): CheckDescription[] =>
  RULE_GROUPS.flatMap(({ title, rules }) =>
    rules.map(({ code, severity, summary, fix }) => ({
      group: title,
      code,
      severity,
      summary,
      fix,
    })),
  );
