/** Starts what an element needs while it is in the page. The signal aborts when it leaves. */
export type Start = (element: HTMLElement, signal: AbortSignal) => void;

/** A custom element that runs `start` each time it enters the page, so nothing outlives it. */
export function livingElement(tag: `v-${string}`, start: Start): HTMLElement {
  if (!customElements.get(tag)) {
    customElements.define(
      tag,
      class extends HTMLElement {
        start?: Start;
        #life?: AbortController;

        connectedCallback(): void {
          if (this.#life || !this.isConnected) return;
          this.#life = new AbortController();
          this.start?.(this, this.#life.signal);
        }

        disconnectedCallback(): void {
          // An element that was only moved is back by then.
          queueMicrotask(() => {
            if (this.isConnected) return;
            this.#life?.abort();
            this.#life = undefined;
          });
        }
      },
    );
  }
  return Object.assign(document.createElement(tag), { start });
}
