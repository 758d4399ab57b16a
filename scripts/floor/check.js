// Lists what the package's scripts, styles and templates use that the oldest supported browsers lack.
// Usage: node scripts/floor/check.js [FILE...]
import { readdirSync, readFileSync } from "node:fs";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { checkScript } from "./scripts.js";
import { checkStyles } from "./styles.js";
import { Findings, FLOOR, SITE_FLOOR } from "./support.js";
import { checkTemplate } from "./templates.js";

const CHECKS = { ".js": checkScript, ".css": checkStyles, ".j2": checkTemplate };
const PACKAGE = fileURLToPath(new URL("../../scopa_learn", import.meta.url));

const named = process.argv.slice(2);
const files = named.length ? named : readdirSync(PACKAGE, { recursive: true }).map((name) => join(PACKAGE, name));
for (const file of files.filter((each) => extname(each) in CHECKS).sort()) {
  const findings = new Findings(/hosts.site.static/.test(file) ? SITE_FLOOR : FLOOR);
  CHECKS[extname(file)](readFileSync(file, "utf8"), findings);
  for (const line of new Set(findings.lines)) console.log(`${relative(".", file)}:${line}`);
  if (findings.lines.length) process.exitCode = 1;
}
