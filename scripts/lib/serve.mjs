// Usage: node serve.mjs FOLDER PORT
import { serve } from "./static-server.mjs";

const [folder, port] = process.argv.slice(2);
const site = await serve(folder, { port: Number(port) });
console.log(`Bittersweet is at ${site.url}`);
