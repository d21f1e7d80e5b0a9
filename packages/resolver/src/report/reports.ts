import type { Gender } from '@v/body-plan';
import type { Note } from '../notes.js';
import type { Install } from '../sources/install.js';
import type { TraceStep } from '../tracer.js';

export interface Explanation {
  readonly kind: 'record' | 'option' | 'path' | 'part';
  readonly subject: string;
  readonly steps: readonly TraceStep[];
  readonly notes: readonly Note[];
}

export interface DoctorOptions {
  readonly signal?: AbortSignal;
  /** Counts the two default Vs, then the items. */
  readonly onProgress?: (progress: { readonly done: number; readonly total: number }) => void;
}

/** All the notes with one code. */
export interface DoctorFailure {
  readonly code: string;
  readonly count: number;
  /** The first few. */
  readonly examples: readonly Note[];
}

export interface DoctorReport {
  readonly found: Install['found'] & {
    /** By group, such as `content` or `mod`. */
    readonly archives: Readonly<Record<string, number>>;
    readonly resources: number;
    readonly xlFiles: number;
    readonly tweakFiles: number;
    readonly factories: number;
    readonly bodyTypes: readonly string[];
  };
  readonly defaults: readonly {
    readonly gender: Gender;
    /** The parts planned, and those of them whose mesh and materials then loaded. */
    readonly planned: number;
    readonly loaded: number;
    readonly textures: number;
    /** The main rig's joints; 0 when no rig was found. */
    readonly joints: number;
    readonly clips: number;
  }[];
  /** Each item is tried on both genders. `empty` ones draw nothing, and have no fault either. */
  readonly items: {
    readonly total: number;
    readonly resolved: number;
    /** Those of `resolved` that have no look for one of the genders. */
    readonly oneGender: number;
    readonly empty: number;
    readonly failed: number;
  };
  /** The commonest first. */
  readonly failures: readonly DoctorFailure[];
}
