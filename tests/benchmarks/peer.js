// The peer: boardgame.io with a minimal game whose state is the size of a pacnet position.
//   node peer.js server PORT
//   node peer.js guests PORT MOVES PAUSE_MS
const net = require("net");
const [role, port, moves, pause] = process.argv.slice(2);

const game = {
  name: "maze",
  disableUndo: true,
  setup: () => ({
    dots: "f".repeat(90),
    pellets: [43, 61, 274, 292],
    pacman: 283,
    ghosts: [0, 1, 2, 3].map((n) => ({ space: 115 + n, from: 114, eyes: false })),
    scores: [0, 0, 0, 0],
    dice: [3, 1, 6],
    card: 17,
    drawn: 0,
    level: 1,
    lives: 1,
    power: 0,
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    // Not applied ahead of the server, so that "shown" means the same as in pacnet.
    walk: { client: false, move: ({ G }, path) => void (G.pacman = (G.pacman + path.length) % 357) },
  },
};

async function server() {
  const { Server, Origins } = require("boardgame.io/server");
  const made = Server({ games: [game], origins: [Origins.LOCALHOST] });
  const listen = made.app.listen.bind(made.app);
  made.app.listen = (number, ready) => listen(number, "127.0.0.1", ready);
  await made.run(Number(port));
  console.log("ready");
}

async function guests() {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const sockets = [];
  const connect = net.Socket.prototype.connect;
  net.Socket.prototype.connect = function (...words) {
    sockets.push(this);
    return connect.apply(this, words);
  };
  const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
  let check = () => {};
  const clients = [0, 1, 2, 3].map((seat) => {
    const socketOpts = { transports: ["websocket"], forceNew: true };
    const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
    const client = Client({ game, numPlayers: 4, multiplayer, playerID: String(seat), debug: false });
    client.subscribe(() => check());
    return client;
  });
  for (const client of clients) {
    client.start();
    while (!client.getState()) await sleep(20);
  }
  const received = () => sockets.reduce((sum, socket) => sum + socket.bytesRead, 0);
  const before = received();
  const seconds = [];
  for (let number = 0; number < Number(moves); number++) {
    await sleep(Number(pause));
    const began = performance.now();
    await new Promise((shown) => {
      check = () => clients.every((client) => client.getState()._stateID > number) && shown();
      clients[number % 4].moves.walk("LLUURRDD");
    });
    seconds.push((performance.now() - began) / 1000);
  }
  console.log(JSON.stringify({ seconds, bytes: (received() - before) / 4 / seconds.length }));
  process.exit(0);
}

({ server, guests })[role]();
