import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist", "**/test-results"] },
  js.configs.recommended,
  { files: ["crates/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker, ...globals.worker } } },
  { files: ["browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
