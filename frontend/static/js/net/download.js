// Downloads a file from the API. The file can be very large, so there is no time limit and no parsing.

import { ApiError, failure } from "./api.js";

/**
 * @param {string} path relative to /api/v1
 * @returns {Promise<Blob>}
 */
export async function download(path) {
  try {
    const response = await fetch(`/api/v1${path}`, { cache: "no-store" });
    if (response.ok && response.headers.has("Content-Disposition")) return await response.blob();
    throw failure(response, await response.text());
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(0, null);
  }
}
