// Prints a script that takes from a browser every class, function and property that one of the floor lacks.
import { data, lacking } from "./support.js";

const paths = [];
for (const [name, owner] of Object.entries({ ...data.api, ...data.javascript.builtins })) {
  if (lacking(owner).length) paths.push([name]);
  for (const [member, feature] of Object.entries(owner)) {
    if (member !== name && lacking(feature).length) paths.push([name, member.replace(/_static$/, "")]);
  }
}

function remove(paths) {
  for (const [name, member] of paths.filter((path) => path.length > 1)) {
    const owner = name === "Window" ? window : window[name];
    for (const holder of [owner, owner?.prototype]) if (holder) Reflect.deleteProperty(holder, member);
  }
  for (const [name] of paths.filter((path) => path.length === 1)) Reflect.deleteProperty(window, name);
}

console.log(`(${remove})(${JSON.stringify(paths)})`);
