// A switch's position, kept across reloads. A browser that blocks storage forgets it.

export function recall(name) {
  try {
    return localStorage.getItem(name) === "true";
  } catch {
    return false;
  }
}

export function remember(name, isOn) {
  try {
    localStorage.setItem(name, isOn);
  } catch {}
}
