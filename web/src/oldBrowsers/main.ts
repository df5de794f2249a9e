// The page, for a browser that `boot.js` finds to be old.
import "./polyfills";
import "./restyle";

// Only now, as a static import would run its shared parts before the polyfills.
import("../main");
