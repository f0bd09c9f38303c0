import js from "@eslint/js";
import globals from "globals";

// Only the player, its tools, the game and trolls.html need a current browser. Every other script must parse in one of 2012.
const modern = ["site/assets/{reel,film,painter,pace,player}.js", "cmd/internal/page/files/{play*,replay,motion}.js", "cmd/internal/onepage/*.js"];

export default [
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.browser },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-shadow": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_$", caughtErrorsIgnorePattern: "^_$" }],
    },
  },
  { files: modern, languageOptions: { ecmaVersion: 2020 }, rules: { "no-var": "error", "prefer-const": "error" } },
];
