language = English
    .code = EN

title-motto = Every bite has a reason
title-play = Go fishing
title-continue = Continue
title-profiles = Profiles
title-settings = Settings
title-quit = Quit

pause-title = Paused
pause-resume = Back to the water
pause-settings = Settings
pause-to-title = Save and go to the title
pause-quit = Save and quit

profiles-none = Nobody has fished here yet.
profile-new = New profile
profile-usual-name = Angler
profile-name = Name
profile-seed = Album seed
    .about = Any word invents its own 180 fish. Give it to a friend and you share an album.
profile-mode = Mode
profile-start = Start
profile-summary = { $place } · { $hours } h { $minutes } min
profile-album = Album { $found } / { $total }
profile-unreadable = Cannot be read
profile-remove = Remove
    .question = Take “{ $name }” off the list? Its files stay in the data folder.
    .no = Keep it
    .yes = Remove it
mode-career = Career
    .about = Begin with a stick and a worm, and earn the rest.
mode-sandbox = Sandbox
    .about = Every water and all the gear at once, and the weather obeys you.
name-taken = There is a profile of that name already.
name-empty = Write a name first.
name-bad-sign = A name cannot have “{ $sign }” in it.

trouble-save = Could not write { $path }: { $cause }.
trouble-open = Could not open { $path }: { $cause }.
trouble-settings = Using the standard settings. { $path }: { $cause }.
trouble-restored = The last save was damaged. It has been set aside, and a backup opened.
trouble-leaving = The game is not saved. Leave again to go without saving.
trouble-seed = That word makes no album. Try another.
trouble-last-time = The game stopped on an error last time. The report is in { $path }
cause-unfit = it was saved by another version of Tightline
cause-damaged = the file is damaged
cause-misspelt = line { $line } cannot be read
cause-newer = it needs a newer Tightline
cause-full = the disk is full
cause-read-only = the folder is read-only
picture-saved = Picture saved: { $path }

settings-general = General
settings-sound = Sound
settings-controls = Controls
setting-language = Language
setting-fullscreen = Full screen
setting-coach = Coaching line
setting-gauges = Fight gauges
setting-flashes = Flashes
setting-rumble = Pad rumble
volume-master = All sound
volume-effects = Tackle and fish
volume-ambience = Nature
volume-music = Music
switch-on = On
switch-off = Off

hint-back = Back
hint-open = Open
hint-choose = Choose
hint-cancel = Cancel

keyboard =
    .own = abcdefghijklmnopqrstuvwxyz1234567890-_’
    .other = абвгґдеєёжзиіїйклмнопрстуфхцчшщъыьэюя
keyboard-alphabet = Абв
keyboard-space = Space
keyboard-erase = Erase
keyboard-done = Done

cause-in-use = another copy of the game has it open
pause-reel-in = Reel in
pause-let-go = Let the fish go
pause-replay = Keep a replay
replay-title = Replay
replay-saved = The last minutes are kept in { $path }

settings-game = Fishing
setting-difficulty = Difficulty
setting-fight-style = The fight
setting-toggle = Press instead of holding
