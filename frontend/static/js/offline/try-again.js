/** "Try again" on a page that stands in for another. Following its link would lose a link's token, in the fragment. */

document.getElementById("try-again")?.addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});
addEventListener("online", () => location.reload());
