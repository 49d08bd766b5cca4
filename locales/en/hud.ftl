# The fishing gauges.
hud-plumb = { $depth } · { $ground }
hud-strain = Line strain
hud-stamina = Your arms
hud-line-out = To the fish
hud-drag-open = Giving line
hud-drag-working = Holding gently
hud-drag-locked = Holding hard
hud-lure-dead = Lifeless
hud-lure-resting = Hanging
hud-lure-winding = Steady
hud-lure-lively = Lively
hud-lure-pinned = Irresistible
hud-cadences = Reel like this for rare fish
hud-reel-in = Reel in
hud-lift-out = Lift the line out
hud-clip = Save distance
hud-walk = Walk
hud-aim = Aim
hud-walk-click = Or click the bank
hud-walk-tap = Tap the bank to walk

# A word that leaps from the water.
shout-bite = Bite!
shout-nibble = ?
shout-good = Good!
shout-early = Too soon!
shout-on-the-edge = On the edge!
shout-scattered = Scattered!
shout-too-fast = Too fast!
shout-lost-interest = It lost interest
shout-hooked = Fish on!
shout-dead-weight = Dead weight…
shout-surge = A last dash!
shout-dive = It dives!
shout-slack = Slack!
shout-tired = It is tiring

notice-blank-cracked = The rod cracked: the rig is far too heavy for it
notice-blank-broke = The rod broke, and cannot be repaired
notice-foul-hooked = Foul-hooked, in the body! It will fight hard, and will not count
notice-practice-won = Landed! It was only practice, so it swims off
notice-snag-light = The hook caught on something, but pulled free
notice-snag-dead = The hook is stuck for good: the rig is lost
notice-pod-bait-lost = You missed a bite, and the bait is gone
notice-pod-iced-up = The water has frozen, so the rods are off the stand
notice-docked = The rod is on the stand. Now in your hands: { $rod }
notice-clipped = Distance saved: casts stop at the mark
notice-unclipped = The saved distance is cleared
notice-rematch = You know this pull: it is { $name }!
notice-treasure = A lucky find: { $item } ×{ $count }

# The card after a loss.
hud-trace-limit = limit
hud-trace-strain = Strain
hud-trace-run = runs
hud-trace-crank = reeling
hud-required = Strength needed
hud-held = Your tackle held
hud-rig-lost = A fish of { $weight } took the rig with it.
hud-got-away = A big one got away! Call it { $name }, and look for it here again: { $spot }.

hud-drill = Drill a hole
hud-dock = Onto the stand
hud-take-rod = Take the rod

# Under the water window: why the fish in it turned away.
refused-bait = That one wants another bait
refused-lure = That one wants another lure
refused-hook = That one wants a hook of another size
refused-layer = That one feeds at another depth
refused-deeper = That one feeds deeper down
refused-shallower = That one feeds higher up
refused-leader = That one has teeth: the line needs a leader
refused-line = That one is put off by your line
refused-rod = That one wants another rod or rig
