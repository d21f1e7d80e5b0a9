import type { Gender } from '@v/body-plan';
import { type Game, mountGame, type SourceEntry, type SourceFile } from '@v/resolver';
import { BASE_BODY_TAG, GENDERS, memo, snakeCase } from '@v/resolver/internal';
import { readMeshBytes } from '../edit/mesh-bytes.js';
import { WorkshopError } from '../errors.js';
import { isMeshFile } from '../inputs/input.js';
import { hasGame, mountMod, withOnly } from '../inputs/mount.js';
import type { BodyInput, JobOptions } from '../job.js';
import { ARMS_FOLDER, FLAT_FEET } from './body-paths.js';
import { type Body, chunksOf, genderOfBody, missingLimbs, visibleSkin } from './body.js';
import { bodyInGame, type GameBody } from './game-body.js';

export const GENDER_WORDS: Readonly<Record<Gender, string>> = {
  female: 'feminine',
  male: 'masculine',
};

const named = ({ meshes, gender, tag }: GameBody, name: string): Body => ({
  name,
  meshes,
  gender,
  tag,
});

const isBodyFile = (entry: SourceEntry): entry is SourceFile =>
  entry.kind === 'file' && /^(?!\._).*\.(mesh|morphtarget|glb)$/i.test(entry.name);

/** The meshes that an entry is or holds, with the arms as the game lays them out. None if it is a mod. */
async function looseFiles(entry: SourceEntry): Promise<SourceFile[]> {
  if (entry.kind === 'file') return [entry].filter(isBodyFile);
  const entries = (await entry.list()).toSorted((a, b) => (a.name < b.name ? -1 : 1));
  // A morph target repeats the vertices of the mesh beside it.
  const files = entries
    .filter(isMeshFile)
    .filter((file) => isBodyFile(file) && !FLAT_FEET.test(file.name));
  const arms = entries.find(({ name }) => name.toLowerCase() === ARMS_FOLDER);
  return arms && files.length > 0 ? [...files, ...(await looseFiles(arms))] : files;
}

/** Finds the bodies that a job names, each once. */
export class Bodies {
  readonly #found = new Map<BodyInput, Promise<Body[]>>();
  readonly #own = new Map<Gender, Promise<GameBody>>();
  #installed?: Promise<Game>;

  /** `mounted` is a game over the job's sources, if the job has one already. */
  constructor(
    private readonly options: JobOptions,
    mounted?: Game,
  ) {
    this.#installed = mounted && Promise.resolve(mounted);
  }

  get hasGame(): boolean {
    return hasGame(this.options.sources);
  }

  /** One body, or two from a mod that has both genders. Throws `WorkshopError` if there is none. */
  find(input: BodyInput): Promise<Body[]> {
    return memo(this.#found, input, async () => {
      const found = await (typeof input === 'string' ? this.#inGame(input) : this.#inFiles(input));
      const bodies = found.filter((body) => chunksOf(body).length > 0);
      if (bodies.length > 0) return bodies;
      const message =
        typeof input === 'string'
          ? `The game has no body "${input}". Give female, male, the tag of the installed body mod, or a body's files.`
          : `${input.location}: it holds no body. Give a .mesh, a .glb, a folder of them, or a mod that changes V's body.`;
      throw new WorkshopError('no-body', message);
    });
  }

  /**
   * The body that a garment was made for: the one of its gender in `input`, or else the game's.
   * Nothing for a mod's mesh if `input` holds only the other gender's.
   */
  async under(
    { name, gender }: { readonly name: string; readonly gender?: Gender },
    input?: BodyInput,
  ): Promise<Body | undefined> {
    if (!input && !this.hasGame) {
      throw new WorkshopError(
        'no-game',
        `The body that ${name} was made for is not known without the game.`,
      );
    }
    const wanted = input ?? gender;
    if (!wanted) {
      throw new WorkshopError(
        'unknown-gender',
        `${name}: neither its skeleton nor its name tells which body it was made for.`,
      );
    }
    const found = await this.find(wanted);
    const own = found.find((body) => !gender || (body.gender ?? gender) === gender);
    // For a lone file, the user's word beats its binds.
    return own ?? (isMeshFile(this.options.input) ? found[0] : undefined);
  }

  #game(): Promise<Game> {
    const { sources = {}, decompress } = this.options;
    return (this.#installed ??= mountGame(sources, { decompress }));
  }

  #unmodded(gender: Gender): Promise<GameBody> {
    return memo(this.#own, gender, async () =>
      bodyInGame(withOnly(await this.#game(), []), gender),
    );
  }

  async #inGame(name: string): Promise<Body[]> {
    if (!this.hasGame) {
      throw new WorkshopError(
        'no-game',
        `The body "${name}" is no file, and no game was given to find it in.`,
      );
    }
    if (name === 'female' || name === 'male') {
      return [named(await this.#unmodded(name), `the game's ${GENDER_WORDS[name]} body`)];
    }
    const game = await this.#game();
    const bodies = await Promise.all(GENDERS.map((gender) => bodyInGame(game, gender)));
    return bodies.flatMap((body) => (body.tag === snakeCase(name) ? named(body, name) : []));
  }

  async #inFiles(entry: SourceEntry): Promise<Body[]> {
    const { name } = entry;
    const files = await looseFiles(entry);
    if (files.length > 0) {
      const read = async (file: SourceFile): Promise<Body['meshes'][number]> =>
        visibleSkin(
          await readMeshBytes(
            { name: file.location, bytes: await file.read() },
            this.options.decompress,
          ),
        );
      const meshes = await Promise.all(files.map(read));
      const gender = genderOfBody(meshes);
      // A trunk by itself is worn with the game's arms and head.
      const limbs = gender && this.hasGame ? (await this.#unmodded(gender)).limbs : [];
      return [{ name, meshes: [...meshes, ...missingLimbs(meshes, limbs)], gender }];
    }
    const { game: mounted, files: mod } = await mountMod(entry, this.options);
    const game = withOnly(
      mounted,
      mounted.install.mods.map((one) => one.name),
    );
    // Its tag is switched on through V's entity, which only the game has.
    const declared = mod.xlFiles.flatMap(({ xl }) => xl.bodyTypes).at(0)?.text ?? BASE_BODY_TAG;
    const bodies = await Promise.all(GENDERS.map((gender) => bodyInGame(game, gender)));
    return bodies
      .filter(({ isModded }) => isModded)
      .map((body) => ({
        ...named(body, name),
        tag: body.tag === BASE_BODY_TAG ? snakeCase(declared) : body.tag,
      }));
  }
}
