// Writes the notices of all the code and type that the site ships. Usage: node licences.mjs FILE
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** @typedef {{ package_name: string, package_version: string, licenses: { license: string, text: string }[] }} Crate */
/** @typedef {{ name: string, version: string, authors: string[], repository: string | null }} Package */

/** In characters. A shorter text is "NOT FOUND", or the path of a file that was not published. */
const SHORTEST_LICENCE = 200;

/** @param {string} command */
const cargo = (command) => execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: 1e8, env: { ...process.env, RUST_LOG: "off" } });

/** @type {Crate[]} */
const crates = JSON.parse(cargo("bundle-licenses --format json --features app --prefer MIT,Apache-2.0")).third_party_libraries;
/** @type {Package[]} */
const packages = JSON.parse(cargo("metadata --locked --format-version 1 --features app")).packages;
// The bundle has macros and other platforms' crates too.
const shipped = cargo("tree --locked --target wasm32-unknown-unknown --features app --edges normal,no-proc-macro --prefix none --format {p}").split("\n");

const ownLicence = readFileSync("LICENSE", "utf8");
const apache = crates.flatMap((crate) => crate.licenses).find(({ text }) => text.includes("END OF TERMS AND CONDITIONS"))?.text;
/** @param {string} holder */
const mit = (holder) => ownLicence.replace(/^Copyright.*/m, `Copyright (c) ${holder}`);

/**
 * For a crate that names its licence and is published without the text.
 * @param {Crate} crate
 * @param {string} licence
 */
function standardText({ package_name: name, package_version: version }, licence) {
  const { authors = [], repository } = packages.find((it) => it.name === name && it.version === version) ?? {};
  if (licence === "MIT") return mit(authors.map((author) => author.replace(/ <.*/, "")).join(", ") || `the authors of ${repository ?? name}`);
  if (licence === "Apache-2.0" && apache) return apache;
  throw new Error(`${name} has no text for its licence, ${licence}`);
}

/** @type {Map<string, string[]>} */
const usersOfText = new Map([
  [ownLicence, ["Bittersweet"]],
  [readFileSync("public/headings-licence.txt", "utf8"), ["The typeface Fraunces"]],
  [readFileSync("public/text-licence.txt", "utf8"), ["The typeface Figtree"]],
  [mit("The Rust Project Contributors"), ["The Rust standard library"]],
]);
for (const crate of crates) {
  const name = `${crate.package_name} v${crate.package_version}`;
  for (const { license, text } of shipped.includes(name) ? crate.licenses : []) {
    const notice = text.length < SHORTEST_LICENCE ? standardText(crate, license) : text;
    usersOfText.set(notice, [...(usersOfText.get(notice) ?? []), name]);
  }
}

const [file] = process.argv.slice(2);
const sections = [...usersOfText].map(([text, users]) => `${"=".repeat(80)}\n${users.join("\n")}\n\n${text.trim()}\n`);
mkdirSync(dirname(file), { recursive: true });
// The byte order mark makes it UTF-8 on a host that names no encoding.
writeFileSync(file, `\uFEFFThe licences of what this site is made from\n\n${sections.join("\n")}`);
