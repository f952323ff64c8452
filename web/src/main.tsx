import { render } from "preact";
import "./styles/index.css";

render(<h1>redherring</h1>, document.body);
