import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** As much of an npm registry as one publish and its installs need, in memory and on loopback. */
export async function startRegistry() {
  const packages = new Map();
  const tarballs = new Map();

  function store(name, { _attachments, ...published }) {
    const [{ dist }] = Object.values(published.versions);
    const [{ data }] = Object.values(_attachments);
    dist.tarball = `${url}${name}/-/package.tgz`;
    tarballs.set(`${name}/-/package.tgz`, Buffer.from(data, 'base64'));
    packages.set(name, JSON.stringify(published));
  }

  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(request.url.slice(1));
    if (request.method === 'PUT') store(path, await json(request));
    const body = request.method === 'PUT' ? '{}' : (packages.get(path) ?? tarballs.get(path));
    const type = Buffer.isBuffer(body) ? 'application/octet-stream' : 'application/json';
    response.writeHead(body ? 200 : 404, { 'content-type': type }).end(body ?? '{}');
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;

  return {
    url,
    names: () => [...packages.keys()].sort(),
    /** Sends `@v` here, whatever the user's own settings say. Other packages come as usual. */
    npmrc: `@v:registry=${url}\n${url.slice('http:'.length)}:_authToken=none\n`,
  };
}
