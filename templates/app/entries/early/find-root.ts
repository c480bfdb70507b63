// Part of the 404 page when the build has no base URL. A host shows that page at any depth, so its relative
// addresses may lead nowhere. This looks in each folder above for the site's icon, and counts them from there.

(async () => {
  const icon = document.querySelector("link[rel=icon]")?.getAttribute("href") ?? "";
  const folders = location.pathname.split("/").slice(0, -1);
  for (let depth = folders.length; depth > 0; depth--) {
    const root = `${location.origin}${folders.slice(0, depth).join("/")}/`;
    const response = await fetch(new URL(icon, root)).catch(() => undefined);
    if (!response?.ok || !response.headers.get("Content-Type")?.includes("svg")) continue;
    for (const link of document.querySelectorAll("[href^='./']")) {
      link.setAttribute("href", new URL(link.getAttribute("href") ?? "", root).href);
    }
    return;
  }
})();
