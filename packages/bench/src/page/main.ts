// The page that `vbody view` serves.
import { connectHost } from '../client/connect-host.js';
import { createFittingRoom } from '../room/fitting-room.js';
import { preferredTheme, setTheme } from '../ui/index.js';

setTheme(preferredTheme());
document.body.append(createFittingRoom({ connect: connectHost, address: window }));
