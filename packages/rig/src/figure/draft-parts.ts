import type { Note, Part, Plan } from '@v/body-plan';
import { misplacementOn } from '../layering/misplacement.js';
import type { Recent } from '../recent.js';
import type { FigureAssets } from './assets.js';
import { createDraft, type Draft, type UnboundDraft } from './draft.js';
import { prepareMesh, type PreparedMesh } from './prepare-mesh.js';

/** A draft for each part that can be drawn, and why each of the others is lost, by part id. */
export function draftParts(
  plan: Plan,
  assets: FigureAssets,
  meshes: Recent<PreparedMesh>,
  notes: Note[],
): { drafts: UnboundDraft[]; lost: Map<string, string> } {
  const drafts: UnboundDraft[] = [];
  const lost = new Map<string, string>();
  const lose = ({ id, component }: Part, why: string): void => {
    lost.set(id, why);
    notes.push({ code: 'unusable-part', message: `${component} is not drawn. ${why}`, part: id });
  };
  for (const planned of [...plan.parts, ...plan.standby]) {
    const { id } = planned;
    const loaded = assets.parts.get(id);
    if (!loaded) {
      lost.set(id, assets.lost.get(id) ?? 'it was not loaded');
      continue;
    }
    const prepared = meshes.get(loaded.meshKey, () => prepareMesh(loaded.mesh, loaded.meshKey));
    const draft = createDraft(planned, loaded, prepared);
    if (typeof draft === 'string') lose(planned, draft);
    else drafts.push(draft);
  }
  // One part of the twin may draw nothing: the game's skin brings a seam that only casts shadows.
  const twins = drafts.filter(({ planned }) => planned.censor === 'twin');
  if (!twins.some(({ materials }) => materials.some(Boolean))) {
    for (const { planned } of twins) lose(planned, `${planned.geometry} has no chunk to draw`);
  }
  return { drafts: drafts.filter(({ planned }) => !lost.has(planned.id)), lost };
}

/** Marks the loose garments that are not on the body. Fitting one would drag the others about. */
export function markMisplaced(drafts: readonly Draft[], notes: Note[]): void {
  const body = drafts.flatMap(({ planned, shape }) =>
    planned.layer === 'body' && planned.censor !== 'twin' ? shape.chunks : [],
  );
  const findMisplacement = misplacementOn(body);
  for (const draft of drafts) {
    const { id: part, component, owner, layer, section } = draft.planned;
    const isLooseGarment = owner === 'loose' && layer === 'garment' && section === 'item';
    const found = isLooseGarment && findMisplacement(draft.shape.chunks);
    if (!found) continue;
    draft.isMisplaced = true;
    const message = `${component} ${found.reason}. It is left out of the fit.`;
    notes.push({ code: 'garment-misplaced', cause: found.cause, part, message });
  }
}
