/** Finding one of this site's addresses in whatever was pasted. */

const ADDRESS =
  /\/(?:(link|invitation|challenge|clubs\/join)\/?(?:\?[^#\s]*)?(?:#|%23)([a-z0-9]{16,})|(races|games|clubs)\/([a-z0-9]{16})|daily\/(\d{4}-\d\d-\d\d))/i;

/**
 * The host is dropped, because one server can have several names. The link is tried on the current one.
 * @param {string} text
 * @returns {string | null} a path on this site
 */
export function addressIn(text) {
  if (/^\s*#?[a-z0-9]{24}\s*$/i.test(text)) return `/link#${text.trim().replace("#", "")}`;
  const [found, page, token, section, id, date] = ADDRESS.exec(text) ?? [];
  if (!found) return null;
  if (token) return `/${page.toLowerCase()}#${token}`;
  return id ? `/${section.toLowerCase()}/${id}` : `/daily/${date}`;
}

/** Whether it has as many characters as a code. The server decides which code it is. */
export const looksLikeCode = (/** @type {string} */ text) =>
  /^([a-z0-9]{6}|[a-z0-9]{8})$/i.test(text.normalize("NFKC").replace(/[\s\p{Pd}\p{Cf}ー−]/gu, ""));
