// Part of the 404 page. A host shows that page at any depth, and a second domain may hold the site under another path,
// so its addresses may lead nowhere. This looks in each folder above for the site's icon, and counts them from there.

(async () => {
  const written = document.documentElement.dataset.root ?? "";
  const moved = (link: Element | null, root: string) => root + link?.getAttribute("href")?.slice(written.length);
  const folders = location.pathname.split("/").slice(0, -1);
  for (let depth = folders.length; depth > 0; depth--) {
    const root = `${location.origin}${folders.slice(0, depth).join("/")}/`;
    const response = await fetch(moved(document.querySelector("link[rel=icon]"), root)).catch(() => undefined);
    if (!response?.ok || !response.headers.get("Content-Type")?.includes("svg")) continue;
    if (root === new URL(written, location.href).href) return;
    for (const link of document.querySelectorAll("[href]")) link.setAttribute("href", moved(link, root));
    return;
  }
})();
