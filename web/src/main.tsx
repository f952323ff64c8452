import { render } from "preact";
import { App } from "./shell/app";
import { applySavedTheme } from "./shell/theme";
import "./styles/index.css";

applySavedTheme();
render(<App />, document.body);
