setting-fullscreen-about = Alt+Enter switches it at any time.
setting-scaling = Picture
scaling-auto = Best fit
scaling-auto-about = Whole pixels where they nearly fill the window, and otherwise as large as it allows.
scaling-whole = Whole pixels
scaling-whole-about = Always the sharpest. Everything may be smaller, with more of the water in view.
scaling-largest = Largest
scaling-largest-about = Always as large as the window allows, with slightly softer edges.

trouble-background = A part of the game failed, and play goes on. The report is in { $path }
crash-window = Tightline could not open its window. It needs a graphics driver with OpenGL 2.1 or later: install or update the driver, and try again.
crash-stopped = Tightline has stopped on an error.
crash-saved = Your game is saved.
crash-unsaved = The game could not be saved just now. The last autosave stands.
crash-report = The report is in { $path }
