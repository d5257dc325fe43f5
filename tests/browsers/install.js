import { aptInstall, canUseApt, onPath, starts } from '../../scripts/lib/programs.js';

/**
 * @param {() => string | undefined} find @param {string[]} packages Debian's names
 * @param {string} otherWay what to do without apt @returns {string}
 */
function ensure(find, packages, otherWay) {
  if (!find() && canUseApt()) aptInstall(packages);
  const found = find();
  if (found) return found;
  throw new Error(
    `A browser is missing. On Debian, run "sudo apt-get install ${packages.join(' ')}". ${otherWay}`,
  );
}

/** @returns {string} Firefox's executable */
export function ensureFirefox() {
  const setting = process.env.FIREFOX_PATH;
  if (setting && !starts(setting)) {
    throw new Error(`FIREFOX_PATH is set to "${setting}", which does not start. Correct it or unset it.`);
  }
  return ensure(
    () => setting || ['firefox-esr', 'firefox'].map(onPath).find(starts),
    ['firefox-esr'],
    'Elsewhere, set FIREFOX_PATH to the executable of a Firefox that you have.',
  );
}

/** @returns {string} the executable of WebKit's driver */
export function ensureWebKit() {
  return ensure(
    () => onPath('Xvfb') && onPath('WebKitWebDriver'),
    ['webkit2gtk-driver', 'xvfb'],
    'These WebKit tests need Linux. Elsewhere, pass --browser=firefox.',
  );
}
