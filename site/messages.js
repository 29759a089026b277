// The messages that show before the app has loaded. scripts/site.sh makes translations.js from content/locales.
import translations from "./translations.js";

const CHOSEN_KEY = "hopscope/language";

export const LANGUAGES = Object.keys(translations);

export const say = (language, id) => translations[language][id] ?? translations.en[id];

/** The local storage, or an empty stand-in if it is blocked. */
export function storage() {
  try {
    return localStorage ?? {};
  } catch {
    return {};
  }
}

const languageIn = (query) => new URLSearchParams(query).get("lang");

export const languageInFragment = () => languageIn(location.hash.split("?")[1]);

/** The order is that of the app's `preferred_language`. A running app keeps its language when the fragment changes. */
export function currentLanguage() {
  const ofApp = document.querySelector(".hopscope")?.lang;
  const tags = [languageInFragment(), ofApp, languageIn(location.search), storage()[CHOSEN_KEY], ...navigator.languages];
  return tags.map((tag) => tag?.split(/[-_]/)[0].toLowerCase()).find((tag) => LANGUAGES.includes(tag)) ?? "en";
}

export function storeChosenLanguage(language) {
  try {
    localStorage.setItem(CHOSEN_KEY, language);
  } catch {
    // The address names the language too, so the choice holds for this visit.
  }
}
