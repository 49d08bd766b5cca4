# The fishing gauges.
hud-plumb = { $depth } · { $ground }
hud-strain = Strain
    .full = Line strain
hud-progress = Line in
    .full = Fish to the net
hud-stamina = Your arms
hud-drag = Drag
hud-drag-open = open
hud-drag-working = working
hud-drag-locked = locked
hud-lure-dead = Lifeless
hud-lure-resting = Hanging
hud-lure-winding = Steady
hud-lure-lively = Lively
hud-lure-pinned = Irresistible
hud-cadences = Cadences call rarer fish
hud-reel-in = Reel in
hud-clip = Line clip
hud-walk = Walk
hud-walk-click = Or click the bank

# A word that leaps from the water.
shout-bite = Bite!
shout-nibble = ?
shout-good = Good!
shout-early = Too soon!
shout-hooked = Fish on!
shout-surge = A last dash!
shout-dive = It dives!
shout-slack = Slack!
shout-tired = It is tiring

notice-blank-cracked = The blank cracked: the rig is far too heavy for it
notice-blank-broke = The rod broke, and is past mending
notice-foul-hooked = Foul-hooked! It will fight hard, and will not count
notice-snag-light = Snagged, but it pulled free
notice-snag-dead = Snagged solid: the rig is lost
notice-pod-bait-lost = A bite went unanswered, and the bait is gone
notice-pod-iced-up = The water has frozen, so the rods are off the pod
notice-docked = The rod is on the pod. Now in your hands: { $rod }
notice-clipped = Line clipped: casts stop at the mark
notice-unclipped = The line clip is off
notice-rematch = You know this pull: it is { $name }!
notice-junk = No fish, only this: { $item } ×{ $count }
notice-treasure = A lucky find: { $item } ×{ $count }

# The card after a loss.
hud-trace-limit = limit
hud-trace-run = runs
hud-trace-crank = reeling
hud-required = The fish needed
hud-held = Your tackle held
hud-rig-lost = About { $weight } of fish took the rig with it.
hud-got-away = A big one got away! Call it { $name }, and look for it here again: { $spot }.

hud-drill = Drill a hole
hud-dock = Onto the pod
hud-take-rod = Take the rod
