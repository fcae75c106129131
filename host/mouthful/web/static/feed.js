// A WebSocket that comes back by itself. The server sends every value first, and then changes.

const RETRY_MS = 1000;

export function openFeed(path, { onChange, onLost }) {
  let socket;

  function connect() {
    socket = new WebSocket(`ws://${location.host}${path}`);
    socket.onmessage = (message) => onChange(JSON.parse(message.data));
    socket.onclose = () => {
      onLost();
      setTimeout(connect, RETRY_MS);
    };
  }

  connect();
  return {
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
  };
}
