import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { checkScript } from "./scripts.js";
import { checkStyles } from "./styles.js";
import { Findings } from "./support.js";
import { checkTemplate } from "./templates.js";

// Each sample, with a part of what must be said of it.
const TOO_NEW = [
  [checkScript, "AbortSignal.any([])", "any is not in Safari 15.4, Safari on iOS 15.4, Firefox 115, Chrome 109"],
  [checkScript, "AbortSignal.timeout(5)", "timeout is not in Safari 15.4"],
  [checkScript, "Object.groupBy([], f)", "groupBy"],
  [checkScript, "cards.toSorted()", "toSorted"],
  [checkScript, "menu.togglePopover()", "togglePopover"],
  [checkScript, "requestIdleCallback(f)", "requestIdleCallback"],
  [checkScript, "new CompressionStream('gzip')", "CompressionStream"],
  [checkScript, "root.querySelector('main:has(*)')", ":has is not in Firefox 115"],
  [checkScript, "const open = `#${id}:popover-open`", ":popover-open"],
  [checkScript, "/(?<=a)b/", "Safari 15.4"],
  [checkScript, "/[a--b]/v", "ES2022"],
  [checkScript, "/* ES5 */ const a = 1", "ES5"],
  [checkScript, "class A { static {} }", "static {}"],
  [checkStyles, "a:has(b) { top: 0 }", ":has is not in Firefox 115"],
  [checkStyles, "a:not(:popover-open) { top: 0 }", ":popover-open"],
  [checkStyles, "li:nth-child(2 of .on) { top: 0 }", "Chrome 109"],
  [checkStyles, "@container (min-width: 5em) { a { top: 0 } }", "@container is not in Safari 15.4"],
  [checkStyles, "a { container-type: size }", "container-type"],
  [checkStyles, "a { --card: min(20cqw, 5em) }", "cqw"],
  [checkStyles, "a { color: color-mix(in srgb, red, blue) }", "color-mix()"],
  [checkStyles, "a { color: red; color: color-mix(in srgb, var(--ink), blue) }", "color-mix()"],
  [checkStyles, "a { color: rgb(from red r g b) }", "rgb(from"],
  [checkStyles, 'a::before { content: "x" / "" }', "content: /"],
  [checkStyles, "a { grid-template-columns: subgrid }", "subgrid"],
  [checkStyles, "a { user-select: none }", "user-select"],
  [checkStyles, "a { & b { top: 0 } }", "nesting"],
  [checkStyles, "@media (width < 40em) { a { top: 0 } }", "a range"],
  [checkTemplate, '<div id="{{ it.id }}" popover>', "the attribute popover"],
  [checkTemplate, '{% if a > b %}<button popovertarget="menu">{% endif %}', "popovertarget"],
  [checkTemplate, "<search>", "<search>"],
  [checkTemplate, '<p style="width: 5cqw">', "cqw"],
  [checkTemplate, "<p>\n<script>\nAbortSignal.any([])</script>", "3: any"],
];

const FINE = [
  [checkScript, "cards.at(-1)?.findLast(f); Promise.any([]); structuredClone(a)"],
  [checkScript, "AbortSignal.timeout?.(5); menu.togglePopover?.()"],
  [checkStyles, "a:is(b, c):focus-visible { height: 100dvh; inset: 0; aspect-ratio: 1 }"],
  [checkStyles, "@supports selector(:has(a)) { a:has(b) { top: 0 } }"],
  [checkStyles, 'a::before { content: "x"; content: "x" / "" }'],
  [checkStyles, "a { -webkit-user-select: none; user-select: none }"],
  [checkTemplate, '<dialog title="a popover" {{ popover }}><input type="number" spellcheck="false">'],
];

function findingsOf(check, sample) {
  const findings = new Findings();
  check(sample, findings);
  return findings.lines.join("\n");
}

for (const [check, sample, said] of TOO_NEW) {
  test(`refuses ${sample}`, () => assert.ok(findingsOf(check, sample).includes(said), findingsOf(check, sample)));
}

for (const [check, sample] of FINE) test(`allows ${sample}`, () => assert.equal(findingsOf(check, sample), ""));

test("the command fails, and names the file and the line", () => {
  const folder = mkdtempSync(join(tmpdir(), "floor-"));
  writeFileSync(join(folder, "new.css"), "\na:has(b) { top: 0 }");
  const command = fileURLToPath(new URL("check.js", import.meta.url));
  const { status, stdout } = spawnSync(process.execPath, [command, "new.css"], { cwd: folder, encoding: "utf8" });
  rmSync(folder, { recursive: true });
  assert.deepEqual([status, stdout], [1, "new.css:2: :has is not in Firefox 115\n"]);
});
