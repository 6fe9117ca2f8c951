// Holds the styles to the browsers in package.json.

// A browser that lacks one of these loses only polish, or has its own prefixed form beside it.
const optional = [
  "at-rules.page",
  ...["text-wrap", "resize", "forced-color-adjust", "text-size-adjust", "-webkit-touch-callout", "-webkit-tap-highlight-color"].map((name) => `properties.${name}`),
  ...["-webkit-slider-runnable-track", "-webkit-slider-thumb", "-moz-range-track", "-moz-range-thumb"].map((name) => `selectors.${name}`),
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: { "plugin/browser-compat": [true, { allow: { features: optional, partialImplementation: true } }] },
};
