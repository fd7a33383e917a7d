/** "Try again" on an error or offline page. It reloads, because following its link would lose the URL's fragment. */

document.getElementById("try-again")?.addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});
addEventListener("online", () => location.reload());
