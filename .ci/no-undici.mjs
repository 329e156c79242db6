// Stands in for undici in the bundle. @actions/http-client imports it for a `fetch` proxy that plangate never asks for,
// and loading it would be a third of a short run.
export const ProxyAgent = undefined
