## The workbench

station-rigs = Rigs
station-lures = Lures
station-form = Type
    .help = Each type has its own weights, and its own fish. A dimmed one unlocks with a later water.
station-weight = Weight
    .help = Keep the needle in the green for your rod: too light casts short, and too heavy strains the rod. A heavier lure attracts bigger fish.
station-hook = Hook
    .help = The bigger the number, the smaller the hook. You need not own it: it is made here from iron.
station-treble = Triple hook: fair for any fish
station-dye = Dye
    .help = A colour that suits the light brings more bites, and one that does not brings fewer.
    .choice = { $dye }: { $light }
station-undyed = None: alike in any light
station-light-natural = best in sun
station-light-bright = best in dim light
station-light-dark = best at night
station-drawer = Fine tuning
    .help = The length of line between a rig and its hook, or the balance of a lure. Each trades one small gain for another.
station-link-note = On a long hook line the bait lies naturally. On a short one the fish meets the sinker sooner, and hooks itself.
station-blade-note = Blade No. { $size }: a bigger one flashes more.
station-maker = Maker’s name
station-tie = Make
station-reach = How far it casts
station-too-light = light, { $reach }
station-too-heavy = heavy, { $reach }
station-cracks = rod cracks
station-suits = Fish here that like it
station-suits-none = None of the fish that you know here.

## The groundbait bowl

bag-groundbait = Groundbait
    .about = Mix food to throw in the water and draw the fish that you want.
bowl-slot = Slot { $number }
bowl-add = Add
bowl-take-out = Take out
bowl-empty = Start again
bowl-stir = Mix
bowl-legend = Bar past its mark: that fish bites more.
bowl-eats = Likes in a mix
bowl-eats-nothing = It likes no extras: plain base groundbait suits it best.
bowl-figures = The mix
    .help = A coarse mix attracts big fish and lasts longer. A rich, varied one is stronger, and brings quicker bites. The pointers show what the chosen fish wants.
bowl-grind = Crumb size
bowl-richness = Food value
bowl-ceiling = Strength
bowl-cloud = Colour
bowl-yield = { $portions ->
    [one] { $portions } throw, { $minutes } min
    *[other] { $portions } throws, { $minutes } min each
    }
bowl-dye-note = Colours the water where you throw it. The fish do not mind.
bowl-from-pantry = Best mix from what you have
bowl-from-stall = Best mix if you buy more
bowl-no-base = You have no base groundbait
bowl-nobody-known = Catch a fish to learn what it likes. Then a mix for it can be suggested.

bag-station = Rigs and lures
    .about = Design a rig or a lure, and make it at the stall.
