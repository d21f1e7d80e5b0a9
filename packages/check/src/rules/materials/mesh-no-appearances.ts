import { BASE_BODY_TAG, refitPath } from '@v/resolver/internal';
import type { CollectedNote } from '../../survey/collector.js';
import type { Survey } from '../../survey/survey.js';
import { faultFromNote } from '../from-notes.js';
import { controlProblems, hasBrokenXl } from '../registration/control-problems.js';
import { misspeltKeys } from '../registration/misspelt-keys.js';
import type { Rule } from '../rule.js';

const PATCH_KEYS = ['resource', 'patch', 'scope'];

/** For a refit, the patch that would give it the appearances of the base body's mesh. */
function patchFix({ worn }: Survey, { note }: CollectedNote): string | undefined {
  const refit = worn.find(({ component }) => component.geometry === note.file);
  const base =
    refit && refitPath({ look: refit.looks[0], component: refit.component }, BASE_BODY_TAG);
  if (!base || base === note.file) return undefined;
  return `List it under resource.patch in an .xl file, as a target of ${base} or of the mesh that has the materials.`;
}

export const meshNoAppearances: Rule = {
  code: 'mesh-no-appearances',
  severity: 'error',
  summary: 'A mesh that is drawn has no appearances, and no patch gives it any.',
  fix: 'List it under resource.patch in the .xl file, as a target of the mesh that has the materials.',
  *find(survey) {
    const { notesFor, meshes, files, game } = survey;
    // The patches may be in the part of an `.xl` file that is skipped.
    const isMisspelt = [...misspeltKeys(files)].some(({ near = [] }) =>
      PATCH_KEYS.includes(near[0]),
    );
    if (hasBrokenXl(survey) || isMisspelt) return;
    const notes = notesFor('mesh-no-appearances');
    const message = 'It has no appearances, and no patch gives it any.';
    const dropped = controlProblems(survey).find(
      ({ problem }) => problem === 'patch-without-targets',
    );
    const fix =
      dropped && `Mend the patch that ArchiveXL drops at ${dropped.file}:${dropped.line}.`;
    yield* notes.map((collected) => ({
      ...faultFromNote(collected),
      message,
      fix: fix ?? patchFix(survey, collected),
    }));
    const reported = new Set([
      ...notes.map(({ note }) => note.file),
      // The source of a patch or a copy need not be whole.
      ...game.install.xlFiles.flatMap(({ xl }) =>
        [...xl.patches, ...xl.copies].map(({ source }) => source.text.toLowerCase()),
      ),
    ]);
    for (const { path, geometry } of files.isAddOn || dropped || files.xlFiles.length === 0
      ? []
      : meshes) {
      if (geometry.kind !== 'mesh' || geometry.appearances.length > 0) continue;
      if (reported.has(path) || survey.hasUnknownPatch(path)) continue;
      yield { file: path, severity: 'warning', message: `${message} Nothing draws it yet.` };
    }
  },
};
