// Starts the game, which is WebAssembly, and then stores it for offline use.
// Each module must have this release's hash, so that a half-uploaded release is never run.

const release = "?v=__STAMP__";
let attempts = 0;

/** The module also has the grammar of typed positions, which the game calls by a global name. */
async function loadModule() {
  // A browser remembers that an import failed, unless its address changes.
  const dialogs = await import(`./dialogs.js${release}${attempts++ ? `&attempt=${attempts}` : ""}`);
  await dialogs.default({ module_or_path: fetch(`dialogs.wasm${release}`, { integrity: "__HASH dialogs.wasm__" }) });
  Object.assign(self, { tidyPosition: dialogs.tidyPosition });
  return dialogs;
}

/** @type {{ start(submit: (form: Uint8Array) => void): unknown } | undefined} */
let early;

/**
 * Returns the function that takes messages for the dialogs.
 * @param {(form: Uint8Array) => void} submit
 */
async function loadDialogs(submit) {
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `dialogs.css${release}` });
  await new Promise((onload, onerror) => document.head.append(Object.assign(sheet, { onload, onerror })));
  return (early ?? (await loadModule())).start(submit);
}

try {
  const game = await import(`./thieves.js${release}`);
  await game.default({ module_or_path: fetch(`thieves.wasm${release}`, { integrity: "__HASH thieves.wasm__" }) });
  if (game.needsGrammar()) early = await loadModule().catch(() => undefined);
  game.start(loadDialogs);
} catch (error) {
  const notice = document.createElement("p");
  notice.className = "loading";
  notice.textContent = `Thieves could not start (${error}). Your games are safe; try reloading.`;
  document.getElementById("page")?.replaceChildren(notice);
}

// Without a secure address there is no service worker, and the game simply needs its host.
navigator.serviceWorker?.register("sw.js").catch(() => {});
if (matchMedia("(display-mode: standalone)").matches) {
  // An installed app is granted this without a question.
  navigator.storage?.persist();
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("store every network"));
}

export {};
