// A static page; with `?stock`, one that starts Pyodide as it comes from npm.

navigator.serviceWorker.register("service-worker.js");

if (location.search) {
  new Worker("worker.js", { type: "module" }).onmessage = () => {
    document.documentElement.dataset.engine = "ready";
  };
}
