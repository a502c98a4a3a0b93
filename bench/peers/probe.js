// Runs in a peer's server, and tells the load what the process has used.

/** @param {import("node:net").AddressInfo} address */
exports.ready = ({ port }) => {
  const tell = () => {
    const { user, system } = process.cpuUsage();
    process.send?.({ port, cpu: user + system, resident: process.memoryUsage.rss() });
  };
  process.on("message", (message) => {
    if (message === "collect") globalThis.gc?.();
    tell();
  });
  process.on("disconnect", () => process.exit());
  tell();
};
