import type { FitNoteFields } from '@v/fit';
import type { MisplacementCause } from './layering/misplacement.js';

/** The data of the notes that figures and posers leave, by code. */
export interface RigNoteFields extends Omit<FitNoteFields, 'clipping-remains'> {
  /** The tailor could not get the part over the part `inner`, or over the body if that is absent. */
  'clipping-remains': Omit<FitNoteFields['clipping-remains'], 'pose'> & {
    /** The pose in which it is worst; absent for the bind pose. */
    readonly clip?: string;
    readonly seconds?: number;
  };
  /** The part loaded and cannot be drawn. */
  'unusable-part': {};
  /** No rig has these joints and no bone is near them, so they do not move. */
  'stranded-joints': { readonly joints: readonly string[] };
  /** The part has no skin, so all of it follows one joint. */
  'rigid-part': { readonly joint: string };
  /** A loose garment is not on the body, so it is left out of the fit. */
  'garment-misplaced': { readonly cause: MisplacementCause };
  /** The skin stood through the cover, which was lifted by up to `distance` metres. */
  'cover-lifted': { readonly distance: number };

  // Deformation graphs, by the name of the component that holds each
  /** It is a simulation, or blends between poses; its joints follow their parents. */
  'graph-not-run': { readonly graph: string };
  /** Nodes of a class that is not supported were passed over. */
  'graph-unknown-node': { readonly graph: string; readonly className: string };
  /** Nodes that name a joint or track which the rig lacks were left out. */
  'graph-missing-name': { readonly graph: string; readonly names: readonly string[] };
  /** In the A pose it moves joints that should stay, so it is being misread. */
  'graph-rest-drift': { readonly graph: string; readonly joints: readonly string[] };
}

declare module '@v/body-plan' {
  interface NoteFields extends RigNoteFields {}
}
