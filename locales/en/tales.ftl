bag-tales = Tales
    .about = Legends, fish with names, and reeling patterns for rare fish.
tales-legends = Legends
tales-named = Named fish
tales-table = Patterns

tales-water = Lives in
tales-odds = Chance
tales-one-in = 1 bite in { $n }
tales-trail = Tracking
tales-best = Your best
tales-conditions = All must be true when a fish bites:
tales-trail-about = Each such bite adds to your tracking. Once it is full, the legend bites for certain.
tales-caught-about = You have landed it once, and it may bite again.
tales-ask = Ask the fisherman

gate-lure-light = A light lure for the rod
gate-lure-normal = A medium lure for the rod
gate-lure-heavy = A heavy lure for the rod
gate-casts = Total casts made: over { $n }
gate-even = Every second cast: lure drifts left
gate-cadence = Reel like this:
gate-trolling-slow = Towing the lure slowly
gate-trolling-fast = Towing fast: hold the drag lock
gate-fed = Over groundbait
gate-live-bait = On a live bait
gate-ice = Through the ice
gate-tide = A rising tide
gate-full-moon = A full moon

tales-stirred = Something huge turned just behind it…
tales-rose = The water heaves. It is the legend!
tales-rumoured = You learn more of the legend. { $condition }
tales-now-known = You have heard { $topic }.
tales-glimpsed = What a back! That must be { $name }
tales-landed = You have landed { $name }!

tales-old-ones = The old ones
    .about = Each outgrew its kind, and sometimes surfaces at its own spot.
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

tales-table-about = Reel a pattern on a long cast and keep reeling: bites come faster, and its fish is four times as likely. A lure counts as light or heavy by the rod’s cast weight.
tales-in-hand = in hand
lure-class-light = Light lure
lure-class-normal = Medium lure
lure-class-heavy = Heavy lure
band-common = Slow, stop, slow
band-uncommon = Fast, stop, fast
band-rare = Fast, slow, stop
band-rarest = Stop, slow, stop, fast
