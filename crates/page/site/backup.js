// Imports or exports one file off the page's thread. It is sent a File, or what the page holds,
// and the catalogue to speak.
// It answers with `{ progress }` and then `{ imported }`, `{ exported, note }` or `{ fault }`.

const release = "?v=__STAMP__";

/** @param {string} progress */
const tell = (progress) => postMessage({ progress });

addEventListener("message", async ({ data: [data, words] }) => {
  try {
    if (location.search !== release) throw new Error("updated");
    const module = await import(`./dialogs.js${release}`);
    await module.default({ module_or_path: fetch(`dialogs.wasm${release}`, { integrity: "__HASH dialogs.wasm__" }) });
    module.speak(words, false);
    if (data instanceof File) {
      // Unlike `text()`, this reader heeds a UTF-16 byte-order mark.
      postMessage({ imported: await module.importFile(data.name, new FileReaderSync().readAsText(data), tell) });
    } else {
      const [json, note] = await module.exportFile(data, tell);
      postMessage({ exported: new Blob([json], { type: "application/json" }), note });
    }
  } catch (error) {
    postMessage({ fault: error instanceof Error ? error.message : error });
  }
});

export {};
