// One cold process, as a user's script would be: opens an install and plans a dressed V. Then it
// changes one item, to one that it has not seen, and prints what each step cost.
import { decompress } from '@v/formats/kraken';
import { openGame } from '@v/resolver/node';

const { folder, worn, changed } = JSON.parse(process.argv[2]);
const game = await openGame({ game: folder, decompress });
const plan = await game.plan({ wear: worn });
const coldMs = performance.now();
const megabytes = process.resourceUsage().maxRSS / 1000;

const replanned = await game.plan({ wear: changed });
const replanMs = performance.now() - coldMs;

const garments = ({ parts }) => parts.filter((part) => part.component.startsWith('t1_garment'));
if (garments(plan).length !== worn.length || garments(replanned).length !== changed.length) {
  throw new Error(`Only ${garments(plan).length} items resolve: ${JSON.stringify(plan.notes)}`);
}
console.log(JSON.stringify({ coldMs, megabytes, replanMs }));
