import js from "@eslint/js";
import globals from "globals";

// These scripts must parse in a browser of 2012. The others are for Chrome 109, Firefox 115 and later.
const old = ["site/pages/assets/{address,memory,pages,save}.js"];

export default [
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: globals.browser },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-shadow": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_$", caughtErrorsIgnorePattern: "^_$" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: old, languageOptions: { ecmaVersion: 5 }, rules: { "no-var": "off" } },
];
