// The page that `vbody view` serves.
import { connectHost } from '../client/connect-host.js';
import { createFittingRoom } from '../room/fitting-room.js';
import { setTheme, systemTheme } from '../ui/index.js';

setTheme(systemTheme());
document.body.append(createFittingRoom({ connect: connectHost, address: window }));
