// All the script that a widget carries. The rest is in the models that sharing.py sends once.
const modules = (globalThis[Symbol.for("scopa-learn")] ??= new Map());

function load(source) {
  if (!modules.has(source)) modules.set(source, import(URL.createObjectURL(new Blob([source], { type: "text/javascript" }))));
  return modules.get(source);
}

async function render({ model, el }) {
  const find = (name) => model.widget_manager.get_model(name.replace("IPY_MODEL_", ""));
  const assets = await Promise.all(model.get("_assets").map(find));
  const screen = await load(assets[0].get("script"));
  return screen.default.render({ model, el, assets });
}

export default { render };
