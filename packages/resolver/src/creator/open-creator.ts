import type { Gender } from '@v/body-plan';
import { readCreator } from '@v/formats';
import { type Context, perGame } from '../context.js';
import { type Reference, Tracer } from '../tracer.js';
import { type CreatorFile, MergedCreator } from './merged-creator.js';

/** The live creator resource of one gender, with every mod's additions. */
export const openCreator = perGame(async (context: Context, gender: Gender) => {
  const { resources, install, constants } = context;
  const tracer = new Tracer();
  const open = async (
    path: string,
    code: Reference['code'],
    file?: string,
    line?: number,
  ): Promise<CreatorFile | []> => {
    const resource = await tracer.open('creator resource', path, { code, file, line }, () =>
      resources.decode(path, readCreator),
    );
    return resource ? { path, resource } : [];
  };
  const path = resources.firstOf(constants.creator[gender]);
  const [base] = [await open(path, 'creator-missing')].flat();
  const listed = install.xlFiles.flatMap(({ xl, file }) =>
    xl.customizations[gender].map(({ text, line }) =>
      open(text, 'customization-missing', file, line),
    ),
  );
  const additions = (await Promise.all(listed)).flat();
  return new MergedCreator(base, additions, resources.fixOf(path)?.paths ?? new Map(), tracer);
});
