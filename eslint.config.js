import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools", "dist", "**/target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/**"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, ...globals.serviceworker, wasm_bindgen: "readonly", BUILD: "readonly", LANGUAGES: "readonly", TOPICS: "readonly" },
    },
  },
  {
    files: ["web/parts.js"],
    languageOptions: { sourceType: "module", globals: { PARTS: "readonly", PACK: "readonly", initSync: "readonly" } },
  },
  // Tests and benchmarks run in Node, and hand functions to the page.
  { ignores: ["web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
