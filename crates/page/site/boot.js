// Starts the game, which is WebAssembly, in the player's language, and then stores it for offline use.
// Each file must have this release's hash, so that a half-uploaded release is never run.

const release = "?v=__STAMP__";
// Each is a file's name and its hash.
const catalogues = Object.fromEntries("__CATALOGUES__".split(" ").map((file) => file.split(":")));
const [LANGUAGE, COURTS] = ["thieves.language", "thieves.english-courts"];
let attempts = 0;
let [chosen, keepsCourts] = ["", false];
try {
  [chosen, keepsCourts] = [localStorage.getItem(LANGUAGE) ?? "", localStorage.getItem(COURTS) === "true"];
} catch {
  // Where storage is blocked, a choice lasts as long as the page.
}

/**
 * The tags to try, best first. A regional one is kept for its dates.
 * @param {string} choice
 */
const wanted = (choice) => [...navigator.languages.filter((tag) => tag.startsWith(choice)), choice, "en"].filter(codeOf);

/**
 * Some browsers give a tag such as `en-US@posix`, by which no date can be written.
 * @param {string} tag
 */
const codeOf = (tag) => [tag, tag.split("-")[0]].find((code) => `${code}.words` in catalogues && /^[\w-]+$/.test(tag));

/**
 * Keeps it beside the service worker's files, which are those of no language.
 * @param {string} name
 */
async function fetchWords(name) {
  const address = name + release;
  const response = await fetch(address, { integrity: catalogues[name] });
  const copy = response.clone();
  self.caches?.open(`thieves ${new URL("./", location.href)} __STAMP__`).then((cache) => cache.put(address, copy)).catch(() => {});
  return new Uint8Array(await response.arrayBuffer());
}

/** Offline, only a language that was used before can be had. */
async function firstWords() {
  for (const tag of [...wanted(chosen), ...Object.keys(catalogues).map((name) => name.replace(/(-table)?\.words/, ""))]) {
    const words = await fetchWords(`${codeOf(tag)}-table.words`).catch(() => undefined);
    if (words) return declare(tag), words;
  }
  throw new Error("no catalogue");
}

/** @param {string} tag */
function declare(tag) {
  document.documentElement.lang = tag;
  const name = codeOf(tag) === "en" ? "manifest" : `manifest-${codeOf(tag)}`;
  document.querySelector("[rel=manifest]")?.setAttribute("href", `${name}.webmanifest`);
}

/** The module also has the grammar of typed positions, which the game calls by a global name. */
async function loadModule() {
  const [dialogs, words] = await Promise.all([
    // A browser remembers that an import failed, unless its address changes.
    import(`./dialogs.js${release}${attempts++ ? `&attempt=${attempts}` : ""}`),
    fetchWords(`${codeOf(document.documentElement.lang)}.words`),
  ]);
  await dialogs.default({ module_or_path: fetch(`dialogs.wasm${release}`, { integrity: "__HASH dialogs.wasm__" }) });
  dialogs.speak(words, keepsCourts);
  /**
   * @param {string} choice
   * @param {boolean} keeps
   */
  async function chooseLanguage(choice, keeps) {
    const [tag] = wanted(choice);
    const [game, all] = await Promise.all([import(`./thieves.js${release}`), fetchWords(`${codeOf(tag)}.words`), fetchWords(`${codeOf(tag)}-table.words`)]);
    [chosen, keepsCourts] = [choice, keeps];
    declare(tag);
    [dialogs, game].forEach((module) => module.speak(all, keeps));
    try {
      localStorage.setItem(LANGUAGE, choice);
      localStorage.setItem(COURTS, String(keeps));
    } catch {
      // As above.
    }
  }
  Object.assign(self, { tidyPosition: dialogs.tidyPosition, chooseLanguage, chosenLanguage: () => chosen });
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

async function loadGame() {
  const game = await import(`./thieves.js${release}`);
  await game.default({ module_or_path: fetch(`thieves.wasm${release}`, { integrity: "__HASH thieves.wasm__" }) });
  return game;
}

try {
  const [game, words] = await Promise.all([loadGame(), firstWords()]);
  game.speak(words, keepsCourts);
  if (game.needsGrammar()) early = await loadModule().catch(() => undefined);
  game.start(loadDialogs);
} catch (error) {
  const [notice, apologies] = [document.createElement("p"), JSON.parse("__APOLOGIES__")];
  notice.className = "loading";
  notice.textContent = `${apologies[codeOf(wanted(chosen)[0]) ?? ""] ?? apologies.en} (${error})`;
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
