// Opened from file://, a page runs no module. This classic script says how to serve the site, and makes the
// links work, since a browser shows a folder there and not its index.html.

if (location.protocol === "file:" && document.currentScript) {
  const notice = document.createElement("div");
  notice.className = "notice from-disk";
  for (const { name, value } of document.currentScript.attributes) {
    if (!name.startsWith("data-say-")) continue;
    const sentence = notice.appendChild(document.createElement("p"));
    Object.assign(sentence, { lang: name.slice("data-say-".length), dir: "auto", textContent: value });
  }
  const command = notice.appendChild(document.createElement("pre"));
  Object.assign(command, { dir: "ltr", textContent: "python3 -m http.server 8000\nhttp://localhost:8000/" });
  document.querySelector("main")?.prepend(notice);

  for (const link of document.querySelectorAll("a")) {
    if (link.protocol === "file:" && link.pathname.endsWith("/")) link.pathname += "index.html";
  }
}
