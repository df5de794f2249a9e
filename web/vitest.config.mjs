export default { test: { environment: "happy-dom", restoreMocks: true, unstubGlobals: true } };
