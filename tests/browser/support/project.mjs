// Where the project's files and the machine's browsers are.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const WWW = join(ROOT, "www");

/** The entries of games.json, drafts included. */
export const GAMES = JSON.parse(readFileSync(join(ROOT, "games.json"), "utf8").replace(/^\uFEFF/, ""));
export const PUBLISHED = GAMES.filter((game) => !game.draft);
export const SLUGS = GAMES.map((game) => game.slug);

/** Set by `cargo xtask test --full`, which adds Firefox and WebKit. */
export const IS_FULL_RUN = Boolean(process.env.TINYGAMES_FULL);

/** The options of a slow test of what the games share. The usual run tries it in these games, and a full run in all. */
export const usuallyIn = (slugs, slug) => ({ skip: !IS_FULL_RUN && !slugs.includes(slug) });

/** The first of these programs that exists. Each is a name on PATH, or a whole path. */
export function findProgram(...names) {
  const ending = process.platform === "win32" ? ".exe" : "";
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name + ending))).find(existsSync);
}

/** The program that a variable names, or else the first of these. */
function browser(variable, ...names) {
  const path = process.env[variable] ?? findProgram(...names);
  if (!path) throw new Error(`${names[0]} is not on PATH: install it, or set ${variable} to its path`);
  return path;
}

/**
 * The real program, if this Firefox only launches Ubuntu's snap: geckodriver refuses a launcher.
 * That is the snap's own link, or the script in /usr/bin that runs it. Any other Firefox is given back.
 */
export function insideSnap(firefox, snaps = "/snap") {
  const [link, real] = [join(snaps, "bin/firefox"), join(snaps, "firefox/current/usr/lib/firefox/firefox")];
  if (!existsSync(real)) return firefox;
  const text = readFileSync(firefox, "latin1");
  return firefox === link || (text.startsWith("#!") && text.includes(link)) ? real : firefox;
}

const CHROMIUMS = [
  "chromium",
  "google-chrome",
  "chromium-browser",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:/Program Files/Google/Chrome/Application/chrome",
];
const FIREFOXES = ["firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox", "C:/Program Files/Mozilla Firefox/firefox"];

export const chromiumPath = () => browser("TINYGAMES_CHROMIUM", ...CHROMIUMS);
/** The same engine without a window's own pages around each profile, which take two fifths of a test's work. */
export const headlessShellPath = () => findProgram("chromium-headless-shell") ?? chromiumPath();
export const firefoxPath = () => insideSnap(browser("TINYGAMES_FIREFOX", ...FIREFOXES));

/** Keeps Chromium from calling home while it is tested. */
export const QUIET_CHROMIUM = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];
