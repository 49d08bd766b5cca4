profile-import = Import from a file
profile-export = Export
profile-exported = The profile is saved as { $path }
profile-imported = “{ $name }” is now among your profiles.
pause-export = Export this profile
packs-choose = Install from a file
packs-drop-on-page = To install one, drop its zip on this page, or choose it from your files.
packs-remove = Delete the add-on “{ $name }” from this browser? What it brought to your profiles is kept until you install it again.
trouble-too-large = “{ $name }” is too large for a browser. The most is { $most } MB.
trouble-no-dialog = This system has no dialog for choosing a file. Drop the file on this window instead.
cause-browser-full = this browser has no more room for the game. Removing a profile or an add-on makes some
cause-browser-forbids = this browser lets the game keep nothing. Export your profile from the pause menu
link-too-long = The word in this link is too long. Letters at most: { $most }.
link-waits = The link that you opened is waiting on the title screen.

# The page around the game, in a browser.
page-loading = Walking down to the water…
page-failed = The game could not start. It needs a connection the first time, and a browser from 2023 or later.
page-moved = The game is now open in another tab.
page-crashed = The game has stopped on an error. Your last save stands.
page-here = Play here
page-again = Try again
page-turn = Turn your phone on its side.
