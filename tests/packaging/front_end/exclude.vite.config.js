export default {
  optimizeDeps: { exclude: ["tabletop-rulebook"] },
};
