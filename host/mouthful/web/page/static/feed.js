// A WebSocket that comes back by itself. The server sends every value first, and then changes.
// It is never quiet for long, so silence is a lost connection, though nothing may have closed.

const RETRY_MS = 500;

export function openFeed(path, { onChange, onLost }) {
  let socket;
  let watchdog;
  let patienceMs = 2500; // until the server has named its own

  function connect() {
    socket = new WebSocket(new URL(path, location).href.replace("http", "ws"));
    socket.onmessage = (message) => {
      const changes = JSON.parse(message.data);
      patienceMs = changes.patience_ms ?? patienceMs;
      expectNews();
      onChange(changes);
    };
    socket.onclose = giveUp;
    expectNews();
  }

  function expectNews() {
    clearTimeout(watchdog);
    watchdog = setTimeout(giveUp, patienceMs);
  }

  function giveUp() {
    clearTimeout(watchdog);
    socket.onmessage = socket.onclose = null;
    socket.close();
    onLost();
    setTimeout(connect, RETRY_MS);
  }

  connect();
  return {
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
  };
}
