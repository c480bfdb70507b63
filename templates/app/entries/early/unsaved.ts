// The page that says "No connection" stands at the address that was asked for, so a reload is a retry.
addEventListener("online", () => location.reload());
for (const link of document.querySelectorAll("a.again")) {
  link.addEventListener("click", (event) => {
    event.preventDefault(); // The link itself would lose the address's anchor.
    location.reload();
  });
}
