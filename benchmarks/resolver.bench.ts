// What a picker, a control and `vbody doctor` wait for, in a game with a thousand mods.
import { decompress } from '@v/formats/kraken';
import { createGame } from '@v/resolver';
import { openInstall } from '@v/resolver/node';
import { CHANGED, largeInstall, WORN } from './install/large-install.js';
import { leastMs, report } from './measure.js';

const folder = await largeInstall(1);
const open = async () => createGame(await openInstall({ game: folder, decompress }));

/** The least time of a first call, which no cache helps. */
async function firstCallMs(call, runs) {
  let least = Infinity;
  for (let run = 0; run < runs; run++) {
    const game = await open();
    least = Math.min(least, await leastMs(() => call(game), 1));
  }
  return least;
}

const game = await open();
const { length } = await game.listItems();
report({
  name: `${length} items listed with labels`,
  ours: await firstCallMs((one) => one.listItems(), 3),
});
report({
  name: '  each resolved for both genders by doctor',
  ours: await firstCallMs((one) => one.doctor(), 1),
});

const misspelt = () => game.plan({ wear: [WORN[0].replace('Items', 'Itmes')] }).catch(() => {});
report({ name: '  near names for a misspelt one', ours: await leastMs(misspelt) });

let turn = 0;
const change = async () => game.load(await game.plan({ wear: turn++ % 2 ? WORN : CHANGED }));
report({
  name: 'V in 12 items planned and loaded, with nothing new to read',
  ours: await leastMs(change, 20),
});
