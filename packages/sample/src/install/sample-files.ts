import { encodeText } from '@v/formats/internal';
import { writeArchive, writeCreator, writeTweakDb, writeTweakNames } from '@v/formats/write';
import { demoFootwear } from '../mods/demo-footwear.js';
import { demoShirt } from '../mods/demo-shirt.js';
import { pack } from '../mods/mod.js';
import { addClothing, morphRulesFile } from './clothing.js';
import { sampleCreator } from './creator.js';
import { SAMPLE_SAVE } from './names.js';
import { addMaterials } from './materials.js';
import { OptionWriter } from './option-writer.js';
import { addPlayer, playerPath } from './player.js';
import { sampleRecords } from './records.js';
import { GENDERS, type Resources } from './sample-depot.js';
import { sampleSave } from './save.js';

/** The scopes through which body mods patch the player. */
const PLAYER_SCOPES = `resource:
  scope:
    player.ent: [player_wa.ent, player_ma.ent]
    player_wa.ent: ${playerPath('female')}
    player_ma.ent: ${playerPath('male')}
`;

/** The game's folder, with each archive's resources still to be packed. */
function layOut(): { files: Map<string, Uint8Array>; archives: Record<string, Resources> } {
  const [engine, appearance, gamedata]: Resources[] = [new Map(), new Map(), new Map()];
  const files = new Map<string, Uint8Array>();
  const options = new OptionWriter(appearance);
  for (const gender of GENDERS) {
    const creator = sampleCreator(gender, options);
    gamedata.set(
      `base\\gameplay\\gui\\fullscreen\\main_menu\\${gender}_cco.inkcharcustomization`,
      writeCreator(creator),
    );
    if (gender === 'female') files.set(SAMPLE_SAVE, sampleSave(creator));
    addPlayer(engine, gender);
  }
  options.finish();
  addMaterials(engine);
  addClothing(appearance);

  const records = sampleRecords();
  files.set('r6/cache/tweakdb.bin', writeTweakDb(records));
  files.set(
    'bin/x64/plugins/cyber_engine_tweaks/tweakdb/tweakdb.str',
    writeTweakNames(records.map(({ name }) => name)),
  );
  const [shirt, footwear] = [demoShirt(), demoFootwear()];
  const texts = {
    'r6/vbody/morph-rules.yaml': morphRulesFile(),
    'red4ext/plugins/ArchiveXL/Bundle/PlayerScope.xl': PLAYER_SCOPES,
    'red4ext/plugins/TweakXL/README.txt':
      'This folder stands for TweakXL, so that r6/tweaks is read.\n',
    ...shirt.texts,
    ...footwear.texts,
  };
  for (const [path, text] of Object.entries(texts)) files.set(path, encodeText(text));
  const archives = {
    'archive/pc/content/basegame_1_engine.archive': engine,
    'archive/pc/content/basegame_4_appearance.archive': appearance,
    'archive/pc/content/basegame_4_gamedata.archive': gamedata,
    ...shirt.archives,
    ...footwear.archives,
  };
  return { files, archives };
}

/** Every file of the sample game, by path from its folder. It models and paints everything. */
export function sampleFiles(): Map<string, Uint8Array> {
  const { files, archives } = layOut();
  return new Map([...files, ...pack({ archives, texts: {} })]);
}

/** The sample game in memory, as `mountGame` takes it. */
export interface SampleInstall {
  readonly game: Map<string, Uint8Array>;
  /** Meshes, textures and clips by depot path. Each is made when it is first read. */
  readonly resources: Map<string, () => Uint8Array>;
}

/**
 * The same game as `sampleFiles`, ready at once: only what V wears is ever modelled.
 *
 * @example
 * const game = await mountGame(sampleInstall());
 */
export function sampleInstall(): SampleInstall {
  const { files: game, archives } = layOut();
  const resources: SampleInstall['resources'] = new Map();
  for (const [file, contents] of Object.entries(archives)) {
    const ready: [string, Uint8Array][] = [];
    for (const [path, content] of contents) {
      if (typeof content === 'function') resources.set(path, content);
      else ready.push([path, content]);
    }
    game.set(file, writeArchive(ready));
  }
  return { game, resources };
}
