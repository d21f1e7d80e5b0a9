import { createViewer, takePicture, type Viewer } from '@v/renderer';
import type { IconShot } from '@v/workshop';
import type { Photo } from '../engine/making/order.js';
import { messageOf } from '../ui/wording.js';

/** Takes the pictures for icons, out of sight. It holds a WebGL context from the first until `close`. */
export class PhotoBooth {
  #viewer?: Viewer;

  async take(shot: IconShot): Promise<Photo> {
    try {
      return await takePicture((this.#viewer ??= openViewer()), shot);
    } catch (error) {
      return { failure: `The pictures could not be drawn: ${messageOf(error)}` };
    }
  }

  close(): void {
    this.#viewer?.renderer.domElement.parentElement?.remove();
    this.#viewer?.dispose();
    this.#viewer = undefined;
  }
}

function openViewer(): Viewer {
  // A viewer takes its size from the page, so the canvas must be in it.
  const shelf = Object.assign(document.createElement('div'), { inert: true });
  shelf.style.cssText = 'position: fixed; top: 0; right: 100%';
  const canvas = shelf.appendChild(document.createElement('canvas'));
  const viewer = createViewer(canvas, { pixelRatio: 1, manual: true });
  document.body.append(shelf);
  return viewer;
}
