## The tackle station

station-title = Tackle station
station-rigs = Rigs
station-lures = Lures
station-form = Form
    .help = Each form has its own weights, and its own fish. A dimmed one comes with a later water.
station-weight = Weight
    .help = Keep the needle in your rod’s green window: too light casts short, and too heavy strains the blank. A heavier lure calls bigger fish.
station-hook = Hook
    .help = The bigger the number, the smaller the hook. You need not own it: the station makes it from iron.
station-treble = Treble: fair for any fish
station-dye = Dye
    .help = A colour that suits the light brings more takes, and one that does not brings fewer.
    .choice = { $dye }: { $light }
station-undyed = None: alike in any light
station-light-natural = best in sun
station-light-bright = best in murk
station-light-dark = best at night
station-drawer = Fine tuning
    .help = The hook link of a rig, or the balance of a lure. Each trades one small gain for another.
station-link-note = On a long link the bait lies naturally. On a short one the fish meets the lead sooner, and hooks itself.
station-blade-note = Blade No. { $size }: a bigger one flashes more.
station-maker = Maker’s name
station-tie = Tie
station-reach = How far it casts
station-too-light = light, { $reach }
station-too-heavy = heavy, { $reach }
station-cracks = cracks it
station-suits = Whom it suits here
station-suits-none = None of the fish that you know here.

## The groundbait bowl

bag-groundbait = Groundbait
    .about = Mix a feed for the fish that you want.
bowl-slot = Slot { $number }
bowl-add = Add
bowl-take-out = Take out
bowl-empty = Start again
bowl-stir = Mix
bowl-legend = Bars: how each fish likes it. The notch is unfed water.
bowl-eats = Wants to find in it
bowl-eats-nothing = Eats nothing from the pantry: plain base suits it best.
bowl-figures = The mix
    .help = A coarse grind calls big fish and lasts longer. Richness and variety make a stronger spot, with quicker bites. The pointers show what the chosen fish wants.
bowl-grind = Grind
bowl-richness = Richness
bowl-ceiling = Strength
bowl-cloud = Cloud
bowl-yield = { $portions ->
    [one] { $portions } throw, { $minutes } min
    *[other] { $portions } throws, { $minutes } min each
    }
bowl-dye-note = Colours the cloud, so that you know your own spot. The fish do not mind.
bowl-from-pantry = The best from what you have
bowl-from-stall = The best with the stall’s help
bowl-no-base = You have no base groundbait
bowl-nobody-known = Catch a fish to learn what it likes. Then a mix for it can be suggested.

bag-station = Station
    .about = Design a rig or a lure, and tie it at the stall.
