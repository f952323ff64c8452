import { render } from "preact";
import { loadVisits, saveVisits } from "./lib/visits";
import { App } from "./shell/app";
import { applySavedTheme } from "./shell/theme";
import "./styles/index.css";

history.scrollRestoration = "manual";
loadVisits();
addEventListener("pagehide", saveVisits);
applySavedTheme();
render(<App />, document.body);
