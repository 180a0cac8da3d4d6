import js from "@eslint/js";
import globals from "globals";

const charts = { vega: "readonly", vegaLite: "readonly" };

export default [
  js.configs.recommended,
  {
    files: ["bench/report/page/*"],
    languageOptions: { globals: { ...globals.browser, ...charts } },
  },
  { files: ["bench/languages/**", "tests/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/*"], languageOptions: { globals: globals.browser } },
  // A judge calls a solution's function by its name.
  {
    files: ["tests/solutions/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
];
