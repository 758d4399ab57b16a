// Text on its way in or out: a form's fields, a chosen file, the clipboard.
// Whatever is longer than its field's data-most is cut just past that. The kernel then refuses it as too
// long, whereas the whole of it could overflow the socket.

const cut = (content, field) => (field.dataset?.most ? content.slice(0, Number(field.dataset.most) + 1) : content);

export function fieldsOf(form) {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, cut(value, form.elements[name])]));
}

const PIECE = 400_000; // even with every character escaped, it fits the socket's megabyte

// Sends a message whose fields are too much for the socket as several. They are ASCII, so no letter is split.
export const inPieces = (send) => (message) => {
  const escape = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(message.fields ?? {}).replace(/[^ -~]/g, escape);
  if (json.length <= PIECE) return send(message);
  for (let piece = 0; piece * PIECE < json.length; piece++) {
    const end = (piece + 1) * PIECE;
    send({ action: message.action, piece, text: json.slice(end - PIECE, end), last: end >= json.length });
  }
};

// The bytes go as they are, and the kernel works out their encoding. Null if they cannot be read.
const base64Of = (file) => new Promise((resolve) => {
  const reader = new FileReader();
  reader.onloadend = () => resolve(reader.error ? null : reader.result.split(",")[1] ?? "");
  reader.readAsDataURL(file);
});

async function oneFile(input, [file]) {
  const content = await base64Of(cut(file, input));
  return content === null ? {} : { [input.dataset.field ?? "long-file"]: content };
}

// Each goes with its name, and without its bytes if they would bring the total past data-most.
async function severalFiles(input, files) {
  const fields = {};
  let room = Number(input.dataset.most);
  for (const [place, file] of files.slice(0, Number(input.dataset.mostFiles) + 1).entries()) {
    fields[`name-${place}`] = file.name.slice(0, 100);
    if (file.size > room) continue;
    room -= file.size;
    fields[`vast-${place}`] = (await base64Of(file)) ?? "";
  }
  return fields;
}

async function sendFiles(input, files, send) {
  if (!files.length) return;
  const fields = await (input.multiple ? severalFiles : oneFile)(input, [...files]);
  send({ action: input.dataset.file, fields });
  input.value = ""; // so that the same file can be chosen again once it is mended
}

// Files that are dropped within a data-drop go to its file button.
function listenToDrops(root, send, signal) {
  for (const type of ["dragover", "dragleave", "drop"]) {
    root.addEventListener(type, (event) => {
      const zone = event.target.closest("[data-drop]");
      if (!zone || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      zone.dataset.drop = type === "dragover" ? "over" : "";
      if (type === "drop") sendFiles(zone.querySelector("[data-file]"), event.dataTransfer.files, send);
    }, { signal });
  }
}

// Only the browser knows whether it worked, so the page holds both messages.
async function copy(holder) {
  const [box, note] = [holder.querySelector("textarea"), holder.querySelector("[data-copied]")];
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    note.textContent = note.dataset.copied;
  } catch {
    note.textContent = document.execCommand("copy") ? note.dataset.copied : note.dataset.refused;
  }
}

// The device's share sheet. If it fails, and was not just closed, the text is copied.
function share(holder) {
  const sharing = navigator.share?.({ text: holder.querySelector("textarea").value });
  sharing?.catch((error) => error.name === "AbortError" || copy(holder));
}

export function listenToTransfers(root, send, signal) {
  root.toggleAttribute("data-can-share", "share" in navigator);
  root.addEventListener("change", ({ target }) => target.dataset.file && sendFiles(target, target.files, send), { signal });
  listenToDrops(root, send, signal);
  root.addEventListener("click", (event) => {
    const control = event.target.closest("[data-copy], [data-share]");
    if (!control) return;
    const holder = control.closest("section");
    if ("share" in control.dataset) return share(holder);
    if (control.href) {
      event.preventDefault(); // a link to share is copied, not followed
      holder.querySelector("textarea").value = control.href;
    }
    copy(holder);
  }, { signal });
}
