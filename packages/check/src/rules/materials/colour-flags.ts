import { ifReadable } from '@v/resolver';
import { readOutline } from '../../survey/follow-material-files.js';
import type { Survey } from '../../survey/survey.js';
import type { Fault } from '../rule.js';

/** Parameters that take a picture in colour. */
const COLOUR_MAP = /^(Diffuse(Texture|Map)?|BaseColor|Albedo)$/;
/** Parameters that take numbers, which must not be decoded as sRGB. */
const DATA_MAP = /^(Global|Detail)?(Normal|Roughness|Metalness)(Texture|Map)?$/;

/** The mod's textures whose `isGamma` is wrong for every role that they are drawn in. */
export async function* wrongColourFlags({ game, files, materials }: Survey): AsyncIterable<Fault> {
  for (const [file, roles] of materials.parameters) {
    const isColour = [...roles].some((role) => COLOUR_MAP.test(role));
    const isData = [...roles].some((role) => DATA_MAP.test(role));
    if (isColour === isData || !files.supplies(file)) continue;
    const texture = await ifReadable(game.resources.decode(file, readOutline, 'body'));
    if (texture?.className !== 'CBitmapTexture' || texture.isGamma === isColour) continue;
    yield {
      file,
      field: 'isGamma',
      severity: 'warning',
      message: isColour
        ? 'It is a colour texture with isGamma off, so it is drawn washed out.'
        : 'It is a normal, roughness or metalness map with isGamma on, so its values are read too low.',
      fix: `Import it again with isGamma (sRGB) ${isColour ? 'on' : 'off'}.`,
    };
  }
}
