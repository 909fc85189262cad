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
      globals: {
        ...globals.browser,
        ...globals.serviceworker,
        tinygamesInstall: "readonly",
        tinygamesLanguage: "readonly",
        tinygamesLanguages: "readonly",
        tinygamesLoader: "readonly",
        wasm_bindgen: "readonly",
      },
    },
  },
  {
    files: ["crates/xtask/package/*.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    // Tests run in Node, and hand functions to pages.
    files: ["**/*.mjs"],
    languageOptions: {
      globals: { ...globals.node, ...globals.browser, tinygames: "readonly", tinygamesLoader: "readonly" },
    },
  },
];
