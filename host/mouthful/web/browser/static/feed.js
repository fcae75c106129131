// The scoreboard's feed, when it is in a frame of the tab's page. This replaces the server's file.

export function openFeed(_path, { onChange }) {
  const shown = {};
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || origin !== location.origin) return;
    const isNew = ([key, value]) => shown[key] !== JSON.stringify(value);
    const changes = Object.entries(JSON.parse(data)).filter(isNew);
    for (const [key, value] of changes) shown[key] = JSON.stringify(value);
    onChange(Object.fromEntries(changes));
  });
}
