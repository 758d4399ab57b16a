// The oldest browsers that the app supports, and what MDN's compatibility data says that they lack.
import { createRequire } from "node:module";

export const FLOOR = { safari: "15.4", safari_ios: "15.4", firefox: "115", chrome: "109" };
// The static site needs more of Safari. Its start.js turns away the rest, and so keeps to FLOOR itself.
export const SITE_FLOOR = { ...FLOOR, safari: "16.4", safari_ios: "16.4" };
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const { compare } = new Intl.Collator("en", { numeric: true });
const isAtMost = (version, limit) => compare(version.replace("≤", ""), limit) <= 0;

function supports(feature, browser, prefixes, floor) {
  return [feature.__compat.support[browser] ?? []].flat().some((range) =>
    range.version_added && isAtMost(range.version_added, floor[browser])
    && !(range.version_removed && isAtMost(range.version_removed, floor[browser]))
    && !range.flags && !range.alternative_name && (!range.prefix || prefixes.includes(range.prefix)));
}

/** The browsers of the floor that lack a feature of the data, even under one of `prefixes`. */
export function lacking(feature, prefixes = [], floor = FLOOR) {
  return feature?.__compat ? Object.keys(floor).filter((browser) => !supports(feature, browser, prefixes, floor)) : [];
}

/** Collects one line of text for each feature that is used and lacking. */
export class Findings {
  lines = [];

  constructor(floor = FLOOR) {
    this.floor = floor;
  }

  add(line, text) {
    this.lines.push(`${line}: ${text}`);
  }

  need(line, name, feature, prefixes) {
    const browsers = lacking(feature, prefixes, this.floor).map((browser) => `${data.browsers[browser].name} ${this.floor[browser]}`);
    if (browsers.length) this.add(line, `${name} is not in ${browsers.join(", ")}`);
  }
}
