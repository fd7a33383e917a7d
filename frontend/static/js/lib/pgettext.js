/** For a word that has two meanings. It is apart from i18n.js because a first visit does not need it. */

import { boot } from "./boot.js";

/** @type {(context: string, text: string) => string} */
export const pgettext = (context, text) => String(boot.catalog.messages[`${context}\x04${text}`] ?? text);
