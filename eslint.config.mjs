import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools", "dist", "target", "www/built"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["www/**/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, ...globals.serviceworker, tinygamesLoader: "readonly", tinygamesLanguage: "readonly", tinygamesLanguages: "readonly" },
    },
  },
  {
    // This fragment is appended to wasm-bindgen's glue, which defines these.
    files: ["crates/xtask/package/*.js"],
    languageOptions: { globals: { ...globals.browser, __wbg_finalize_init: "readonly", __wbg_get_imports: "readonly" } },
  },
  {
    // Tests run in Node, and hand functions to pages.
    files: ["**/*.mjs"],
    languageOptions: {
      globals: { ...globals.node, ...globals.browser, tinygames: "readonly", tinygamesLoader: "readonly" },
    },
  },
];
