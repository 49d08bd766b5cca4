// One process, so that the page is built once.

import "./play.js";
import "./storage.js";
