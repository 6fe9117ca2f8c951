// Usage: node serve.mjs FOLDER [PORT] [BASE]. With no port it tries 8080, and then any free one.
import { serve } from "./static-server.mjs";

const [folder, port, base] = process.argv.slice(2);
try {
  const site = port ? serve(folder, { port: Number(port), base }) : serve(folder, { port: 8080, base }).catch(() => serve(folder, { base }));
  console.log(`Bittersweet is at ${(await site).url}`);
} catch (error) {
  console.error(`error: cannot serve on port ${port}: ${String(error)}`);
  process.exit(1);
}
