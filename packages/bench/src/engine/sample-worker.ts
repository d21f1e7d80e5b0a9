// Each port that the page sends gets a session of its own, over the one sample.
import type { Call } from './api.js';

// Loaded late, because a message that arrives while imports are still awaited would be lost.
const loading = Promise.all([import('./serve-engine.js'), import('./sample-sources.js')]).then(
  ([{ serveEngine }, { sampleSources }]) => ({ serveEngine, sources: sampleSources() }),
);
loading.catch(reportError);

addEventListener('message', async ({ ports: [port] }) => {
  const { serveEngine, sources } = await loading;
  const server = serveEngine(sources, ({ buffer }) => port.postMessage(buffer, [buffer]));
  port.addEventListener('message', ({ data }: MessageEvent<Call>) => void server.answer(data));
  port.start();
});
