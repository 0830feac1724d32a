// Sirag is away while it restores a backup. Once it is back, this ticket signs her in again.

const { address } = document.getElementById("way-in").dataset;

async function look() {
  const answer = await fetch(address, { method: "HEAD" }).catch(() => null);
  if (answer?.ok) location.replace(address);
  else setTimeout(look, 500);
}

look();
