// Starts the game, which is WebAssembly, and then stores it for offline use.

const release = "?v=__STAMP__";

try {
  /** @type {{ default: (options: { module_or_path: string }) => Promise<unknown> }} */
  const game = await import(`./thieves.js${release}`);
  await game.default({ module_or_path: `thieves.wasm${release}` });
} catch (error) {
  const notice = document.createElement("p");
  notice.className = "loading";
  notice.textContent = `Thieves could not start (${error}). Your games are safe; try reloading.`;
  document.getElementById("page")?.replaceChildren(notice);
}

// Without a secure address there is no service worker, and the game simply needs its host.
navigator.serviceWorker?.register("sw.js").catch(() => {});

export {};
