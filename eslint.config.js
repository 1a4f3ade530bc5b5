import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["src/parlour/res/site/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", 110] },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
