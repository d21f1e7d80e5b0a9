import { ifReadable } from '@v/resolver/internal';
import { readOutline } from '../../survey/follow-material-files.js';
import { readReplaced } from '../../survey/replaced-file.js';
import type { Survey } from '../../survey/survey.js';
import type { Fault } from '../rule.js';

/** Parameters that take a picture in colour. */
const COLOUR_MAP = /^(Diffuse(Texture|Map)?|BaseColor|Albedo)$/;
/** Parameters that take numbers, which must not be decoded as sRGB. */
const DATA_MAP = /^(Global|Detail)?(Normal|Roughness|Metalness)(Texture|Map)?$/;
/** The engine's plain black and white read the same either way, and projects carry copies of them. */
const ENGINE_FOLDER = 'engine\\';

/** The `isGamma` that each texture should have: by its roles, or else as the one that it replaces. */
async function expectedFlags(survey: Survey): Promise<Map<string, boolean>> {
  const flags = new Map<string, boolean>();
  for (const file of survey.files.paths('xbm')) {
    const original = await readReplaced(survey, file, readOutline);
    if (original) flags.set(file, original.isGamma);
  }
  for (const [file, roles] of survey.materials.parameters) {
    const isColour = [...roles].some((role) => COLOUR_MAP.test(role));
    const isData = [...roles].some((role) => DATA_MAP.test(role));
    if (isColour !== isData && survey.files.supplies(file)) flags.set(file, isColour);
  }
  return flags;
}

export async function* wrongColourFlags(survey: Survey): AsyncIterable<Fault> {
  for (const [file, isColour] of await expectedFlags(survey)) {
    if (file.startsWith(ENGINE_FOLDER)) continue;
    const texture = await ifReadable(survey.game.resources.decode(file, readOutline, 'body'));
    if (texture?.className !== 'CBitmapTexture' || texture.isGamma === isColour) continue;
    yield {
      file,
      field: 'isGamma',
      severity: 'warning',
      message: isColour
        ? 'It is used as a colour texture and has isGamma off, so it is drawn washed out.'
        : 'It is used as data, such as normals or roughness, and has isGamma on, so its values are read too low.',
      fix: `Import it again with isGamma (sRGB) ${isColour ? 'on' : 'off'}.`,
    };
  }
}
