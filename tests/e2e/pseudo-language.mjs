// A pseudo-language: English in accented letters, half as long again. Any plain word left on the page came from the code.
import { readFileSync } from "node:fs";
import { expect } from "./app.mjs";
import { clashes } from "./checks.mjs";

const ACCENTED = Object.fromEntries([..."aeiouyAEIOUY"].map((letter, index) => [letter, "áéíóúýÁÉÍÓÚÝ"[index]]));

/** Longer by more words and not by longer ones, as a translation is. Formulas and lone letters stay. */
function lengthened(words) {
  const accented = words.replace(/[a-z]{2,}/gi, (word) => word.replace(/[aeiouy]/gi, (vowel) => ACCENTED[vowel]));
  if (accented === words) return words;
  const more = Math.round(words.trim().length / 2);
  return accented.replace(/\s*$/, (end) => `${"ó lóñ".repeat(more).slice(0, more).trimEnd()}${end}`);
}

const SYNTAX = /(^[\w-]+ =|^ *\*?\[[\w-]+\]|\{ \$\w+ (?:\}|->)|<math.*?<\/math>|<[^>]*>|&\w+;|[{}])/;
const PSEUDO = readFileSync("target/languages/en.ftl", "utf8").split("\n")
  .map((line) => (line.startsWith("formula-") && line.includes("<math") ? line : line.split(SYNTAX).map((part, index) => (index % 2 ? part : lengthened(part))).join("")))
  .join("\n");

/** Names, link keys and words of the lab's formulas, which no language translates. */
const EVERYWHERE = /Bittersweet|English|Español|\b(xor|mod|floor|max|min|iff|first|nobody|you|other|where|n[a-z]?an)\b/g;

/** Call before the page opens. `lang=es` then gives the pseudo-language. */
export async function servePseudoLanguage(page) {
  await page.route(/languages\/es/, (route) => route.fulfill({ body: PSEUDO }));
  const withoutChecksum = readFileSync("dist/index.html", "utf8").replace(/ es\.\w+\.txt \w+/, "");
  await page.route(/\/puzzles\/$/, (route) => route.fulfill({ contentType: "text/html", body: withoutChecksum }));
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      if (document.documentElement.lang === "es") window.drawn.add(text);
      fillText.call(this, text, ...rest);
    };
  });
}

/** All that is shown, drawn or spoken. It runs in the page. */
function everyText() {
  const app = document.querySelector("#app").cloneNode(true);
  app.querySelectorAll("math, code").forEach((formula) => formula.remove());
  const names = ["aria-label", "aria-valuetext", "aria-roledescription", "placeholder", "title", "alt"];
  const texts = (element) => [...names.map((name) => element.getAttribute(name)), ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data)];
  return [document.title, ...window.drawn, ...[...app.querySelectorAll("*")].flatMap(texts)].filter(Boolean);
}

/** Controls whose words stick out of them. It runs in the page. */
function spills() {
  const controls = [...document.querySelectorAll("button, .button, .segments, .card, .strip, nav")].filter((part) => part.checkVisibility());
  return controls.filter((part) => part.scrollWidth > part.clientWidth + 2).map((part) => part.outerHTML.slice(0, 100));
}

export async function expectTranslatedAndFitting(page, link) {
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  const isEnglish = (text) => /(?<!\p{L})(?=[a-z]*[aeiou])[a-z]{3,}(?!\p{L})/iu.test(text.replace(EVERYWHERE, ""));
  expect.soft((await page.evaluate(everyText)).filter(isEnglish), link).toEqual([]);
  await expect.configure({ soft: true, timeout: 4000 }).poll(async () => [...(await page.evaluate(clashes)), ...(await page.evaluate(spills))], link).toEqual([]);
}
