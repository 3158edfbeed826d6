// boardgame.io in memory: `serve PORT`, or `press SECONDS PORT`, which prints acknowledged moves a second.
// A move stores eight orders for one of four players, whose view hides the others' cells and orders.
const [mode, ...numbers] = process.argv.slice(2);
const CELLS = 2250, PLAYERS = 4, GAMES = 8;

const game = {
  name: "realm",
  setup: () => ({
    cells: Array.from({ length: CELLS }, (_, id) => ({ id, terrain: id % 7, owner: id % 50 < PLAYERS ? String(id % 50) : null })),
    orders: {},
  }),
  moves: {
    order: { client: false, ignoreStaleStateID: true, move: ({ G, playerID }, orders) => void (G.orders[playerID] = orders) },
  },
  turn: { activePlayers: { all: null } },
  disableUndo: true,
  playerView: ({ G, playerID }) => ({
    cells: G.cells.map((cell) => (cell.owner === playerID ? cell : { ...cell, owner: null })),
    orders: { [playerID]: G.orders[playerID] },
  }),
};

async function press(seconds, port) {
  const { io } = require("socket.io-client");
  const connect = (matchID, playerID) => new Promise((ready) => {
    const socket = io(`http://127.0.0.1:${port}/realm`, { transports: ["websocket"], forceNew: true });
    socket.once("sync", () => ready({ socket, matchID, playerID }));
    socket.emit("sync", matchID, playerID, undefined, PLAYERS);
  });
  const seats = [];
  for (let seat = 0; seat < GAMES * PLAYERS; seat++) {
    seats.push(await connect(`${process.pid}-${Math.floor(seat / PLAYERS)}`, String(seat % PLAYERS)));
  }
  let acknowledged = 0;
  for (const { socket, matchID, playerID } of seats) {
    let sent = 0;
    const send = () => {
      sent += 1;
      const orders = Array.from({ length: 8 }, (_, force) => ({ type: "move", force, to: sent }));
      socket.emit("update", { type: "MAKE_MOVE", payload: { type: "order", args: [orders], playerID } }, 0, matchID, playerID);
    };
    socket.on("update", (_, state) => {
      if (state.G.orders[playerID]?.[0].to === sent) {
        acknowledged += 1;
        send();
      }
    });
    send();
  }
  setTimeout(() => {
    console.log(acknowledged / seconds);
    process.exit();
  }, seconds * 1000);
}

if (mode === "serve") {
  require("boardgame.io/server").Server({ games: [game], origins: [] }).run(Number(numbers[0]));
} else {
  press(...numbers.map(Number));
}
