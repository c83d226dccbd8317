// For `make web`: reads an entry point and its constants as JSON, and writes the bundle.

import { json } from "node:stream/consumers";
import { build } from "esbuild";

const { entry, constants } = await json(process.stdin);
await build({
  entryPoints: [entry],
  define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  bundle: true,
  minify: true,
  target: ["chrome104", "firefox114", "safari16"],
  logLevel: "warning",
});
