bag-tales = Tales
    .about = Legends, fish with names, and reeling patterns for rare fish.
tales-legends = Legends
tales-named = Named fish
tales-table = Patterns

tales-water = Lives in
tales-odds = Chance
tales-one-in = 1 bite in { $n }
tales-trail = Getting closer
tales-best = Your best
tales-conditions = It bites only when all of these are ticked:
tales-trail-about = With all ticked, any bite may be the legend, and each fills the bar. When it is full, the legend is certain.
tales-caught-about = You have landed it once, and it may bite again.
tales-ask = Ask the fisherman

gate-lure-light = Use a lure that is light for your rod
gate-lure-normal = Use a lure of middling weight for your rod
gate-lure-heavy = Use a lure that is heavy for your rod
gate-casts = Have made over { $n } casts in all
gate-even = It follows one cast, and takes the next
gate-cadence = Reel like this:
gate-trolling-slow = Tow the lure slowly behind the boat
gate-trolling-fast = Tow the lure fast: hold the drag lock
gate-fed = Fish where you threw groundbait
gate-live-bait = Use a small live fish as bait
gate-ice = Fish through a hole in the ice
gate-tide = Fish while the tide comes in
gate-full-moon = Fish at the full moon

tales-stirred = Something huge turned just behind it…
tales-rose = The water heaves. It is the legend!
tales-rumoured = You learn more of the legend. { $condition }
tales-now-known = You have heard { $topic }.
tales-glimpsed = A huge back rolled out there! The locals call that fish { $name }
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
