import type { Viewer } from './viewer.js';

/**
 * Makes viewers share a camera, for a comparison side by side. The first one's framing leads, and
 * the user can move any of them. The returned function parts them again.
 */
export function linkCameras(...viewers: readonly Viewer[]): () => void {
  let copying = false;
  const follow = (leader: Viewer): void => {
    if (copying) return;
    copying = true;
    for (const viewer of viewers) if (viewer !== leader) viewer.camera = leader.camera;
    copying = false;
  };
  if (viewers.length > 0) follow(viewers[0]);
  const stops = viewers.map((viewer) => viewer.on('camera', () => follow(viewer)));
  return () => stops.forEach((stop) => stop());
}
