import js from "@eslint/js";
import globals from "globals";

// It is run from the root of the checkout.
export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["web/tests/**", "web/bench/**"], languageOptions: { globals: globals.node } },
];
