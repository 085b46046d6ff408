// Functions that run in the page, and reach its archive.

/** The text of every game in it. */
export function archivedGames() {
  return new Promise((done) => {
    indexedDB.open("thieves").onsuccess = ({ target: { result: database } }) => {
      database.transaction("games").objectStore("games").getAll().onsuccess = ({ target: { result: games } }) => {
        database.close();
        done(games.map((bytes) => new TextDecoder().decode(bytes)).join());
      };
    };
  });
}

/** Has each transaction wait behind another for half a second, as it may on a busy machine. */
export function slowArchive() {
  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (stores, ...rest) {
    const blocker = begin.call(this, stores, "readwrite").objectStore([stores].flat()[0]);
    const end = performance.now() + 500;
    const spin = () => {
      if (performance.now() < end) blocker.get("").onsuccess = spin;
    };
    spin();
    return begin.call(this, stores, ...rest);
  };
}
