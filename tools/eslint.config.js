import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import typescript from "typescript-eslint";

import { asBrowserslist, cssRule, FOR_ENGINE, FOR_PAGES, syntaxRule } from "./browsers.js";

const APP = ["templates/app/**/*.{ts,tsx}"];
const SCRIPTS = ["**/*.js", "**/*.mjs", ...APP];

const FILLED_IN = ["Object.hasOwn", "Array.at", "String.at", "structuredClone", "reportError"];
const USED_ONLY_IF_THERE = ["navigator.connection", "requestIdleCallback"];

const browsers = { rules: { css: cssRule, syntax: syntaxRule } };

/** Holds scripts to these versions, with what platform/polyfills.ts adds. tsc refuses methods newer than ES2022. */
const heldTo = (versions) => ({
  languageOptions: { ecmaVersion: 2022 },
  plugins: { compat, browsers },
  settings: {
    browsers: asBrowserslist(versions),
    lintAllEsApis: true,
    polyfills: [...FILLED_IN, ...USED_ONLY_IF_THERE],
  },
  rules: { "compat/compat": "error", "browsers/syntax": ["error", versions] },
});

// Paths count from the repository's root, where `make lint` runs.
export default [
  { ignores: [".venv/", "site/", ".site.*/", ".pytest_cache/", "tools/engine-types.d.ts"] },
  { ...js.configs.recommended, files: SCRIPTS },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: APP })),
  {
    files: SCRIPTS,
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        { selector: "JSXAttribute[name.name=dangerouslySetInnerHTML]", message: "What a learner types must stay text." },
      ],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "What a learner types must stay text.",
        })),
      ],
    },
  },
  { files: APP, ...heldTo(FOR_PAGES) },
  // What runs in the engine's workers.
  {
    files: ["templates/app/{platform/engine,entries/workers}/*.ts"],
    ignores: ["**/{client,line,protocol}.ts"],
    ...heldTo(FOR_ENGINE),
  },
  {
    files: ["templates/**/*.css"],
    language: "css/css",
    plugins: { css, browsers },
    rules: { "browsers/css": "error" },
  },
  { files: ["builder/**/*.mjs", "tools/*.js"], languageOptions: { globals: globals.node } },
];
