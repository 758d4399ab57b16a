// Prints a script that takes from a browser every class, function and property that one of the floor lacks.
import { data, lacking } from "./support.js";

const members = [], classes = [];
for (const [name, owner] of Object.entries({ ...data.api, ...data.javascript.builtins })) {
  if (lacking(owner).length) classes.push(name);
  for (const [member, feature] of Object.entries(owner)) {
    if (member !== name && lacking(feature).length) members.push([name, member]);
  }
}

function remove(members, classes) {
  for (const [name, member] of members) {
    const owner = name === "Window" ? window : window[name];
    // The data marks the static members of the web's classes, but not those of the language's own.
    if (owner) Reflect.deleteProperty(owner, member.replace(/_static$/, ""));
    if (owner?.prototype) Reflect.deleteProperty(owner.prototype, member);
  }
  for (const name of classes) Reflect.deleteProperty(window, name);
}

console.log(`(${remove})(${JSON.stringify(members)}, ${JSON.stringify(classes)})`);
