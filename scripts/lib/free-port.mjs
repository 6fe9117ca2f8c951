// Prints a port to serve on. Usage: node free-port.mjs [PORT]. With no port it tries 8080, and then any free one.
import { once } from "node:events";
import { createServer } from "node:net";

/** @param {number} port 0 for any. */
async function tryPort(port) {
  const server = createServer().listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  server.close();
  return address.port;
}

const [wanted] = process.argv.slice(2);
try {
  console.log(String(await (wanted ? tryPort(Number(wanted)) : tryPort(8080).catch(() => tryPort(0)))));
} catch (error) {
  console.error(`error: cannot serve on port ${wanted}: ${String(error)}`);
  process.exit(1);
}
