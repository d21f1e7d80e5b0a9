import { hasUnknownPatch } from '../../survey/unknown-patches.js';
import { faultFromNote } from '../from-notes.js';
import { controlProblems, hasBrokenXl } from '../registration/control-problems.js';
import type { Rule } from '../rule.js';

export const meshNoAppearances: Rule = {
  code: 'mesh-no-appearances',
  severity: 'error',
  summary: 'A mesh that is drawn has no appearances, and no patch gives it any.',
  fix: 'List it under resource.patch in the .xl file, as a target of the mesh that has the materials.',
  *find(survey) {
    const { notesFor, meshes, files, game } = survey;
    // The patches may be in the part of an `.xl` file that is skipped.
    if (hasBrokenXl(survey)) return;
    const notes = notesFor('mesh-no-appearances');
    const message = 'It has no appearances, and no patch gives it any.';
    const dropped = controlProblems(survey).find(
      ({ problem }) => problem === 'patch-without-targets',
    );
    const fix =
      dropped && `Mend the patch that ArchiveXL drops at ${dropped.file}:${dropped.line}.`;
    yield* notes.map((collected) => ({ ...faultFromNote(collected), message, fix }));
    const reported = new Set([
      ...notes.map(({ note }) => note.file),
      // The source of a patch or a copy need not be whole.
      ...game.install.xlFiles.flatMap(({ xl }) =>
        [...xl.patches, ...xl.copies].map(({ source }) => source.text.toLowerCase()),
      ),
    ]);
    for (const { path, geometry } of files.isAddOn || dropped ? [] : meshes) {
      if (geometry.kind !== 'mesh' || geometry.appearances.length > 0) continue;
      if (reported.has(path) || hasUnknownPatch(survey, path)) continue;
      yield { file: path, severity: 'warning', message: `${message} Nothing draws it yet.` };
    }
  },
};
