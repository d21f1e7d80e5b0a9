export type RendererErrorCode = 'no-webgl' | 'context-lost' | 'bad-size';

/** The browser cannot draw, or cannot draw what was asked. A broken figure only leaves notes. */
export class RendererError extends Error {
  override readonly name = 'RendererError';
  readonly code: RendererErrorCode;

  constructor(code: RendererErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
