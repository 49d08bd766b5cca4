bag-tales = Tales
    .about = Legends, fish with names, and what each cadence calls.
tales-legends = Legends
tales-named = Named fish
tales-table = Cadences

tales-water = Lives in
tales-odds = Rises to
tales-one-in = 1 bite in { $n }
tales-trail = Trail
tales-best = Your best
tales-conditions = All must hold when a fish bites:
tales-trail-about = Each such bite adds to the trail. At its end the legend takes for certain.
tales-caught-about = You have landed it once, and it may rise again.
tales-ask = Ask the fisherman

gate-lure-light = A light lure for the rod
gate-lure-normal = A middling lure for the rod
gate-lure-heavy = A heavy lure for the rod
gate-casts = Casts in your life: over { $n }
gate-even = An even cast: the lure drifts left
gate-cadence = This cadence:
gate-trolling-slow = Trolling slowly
gate-trolling-fast = Trolling fast: hold the drag lock
gate-fed = Over groundbait
gate-live-bait = On a live bait
gate-ice = Through the ice
gate-tide = A rising tide
gate-full-moon = A full moon

tales-stirred = Something huge turned just behind it…
tales-rose = The water heaves. It is the legend!
tales-rumoured = The tale grows. { $condition }
tales-glimpsed = What a back! That must be { $name }
tales-landed = You have landed { $name }!

tales-old-ones = The old ones
    .about = Each outgrew its kind, and sometimes rolls at its own spot.
tales-got-away = The ones that got away
    .about = They wait where you lost them.
tales-none-got-away = No big fish has a score to settle with you.

named-miller = the Miller
named-ferryman = the Ferryman
named-widow = the Marsh Widow
named-hermit = the Hermit
named-smuggler = the Smuggler
named-bosun = the Bosun
named-bishop = the Bishop
named-one_eye = Old One-Eye

tales-table-about = Play a cadence on a long cast and keep winding: takes come faster, and its fish is four times as likely. A lure is light or heavy for the rod that casts it.
tales-in-hand = in hand
lure-class-light = Light lure
lure-class-normal = Middling lure
lure-class-heavy = Heavy lure
band-common = Slow, rest, slow
band-uncommon = Fast, rest, fast
band-rare = Fast, slow, let go
band-rarest = Rest, slow, rest, fast
