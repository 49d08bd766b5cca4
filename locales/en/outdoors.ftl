bag-almanac = Forecast
    .about = The coming weather, and a rest until the right hour.
almanac-rest = Rest until then
almanac-now = { $weather }. { $feeding }
almanac-change = From { $time }: { $weather }.
almanac-sleep = Sleep until that morning
almanac-year = Or sleep at home until another morning
almanac-sure = Press again to go home and sleep until that morning
almanac-pressure = Air pressure: fish feed as it falls
almanac-tide = Height of the tide
almanac-ice = Ice
almanac-open-water = Open water
wind-calm = No wind
wind-light = Light wind
wind-fresh = Brisk wind
wind-strong = Strong wind
moon-new = New moon
moon-waxing = Waxing moon
moon-full = Full moon
moon-waning = Waning moon
tide-flood = Tide coming in
tide-ebb = Tide going out

bag-pots = Crab pots
    .about = Set one, leave it, and see what walks in.
pots-about = A pot fills in six hours. Fresh and salt water have different creatures. The fisherman buys them all, and each gets a place in the album.
pots-spare = In the bag: { $count }
pots-set = Set a pot here
pots-haul = Check
pots-lift = Take it out
pots-ready = Something is in it
pots-ready-at = Ready at { $time }
pots-new = New to the album!
pots-sold = { $length } · sold for { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }, unless you keep it
pots-no-pot = You have no spare pot. Make one, or buy one at the stall.
pots-too-many = The most pots allowed in one water: { $most }.
pots-too-close = There is a pot here already. Walk on a little.
pots-soaking = Too soon. Nothing has found it yet.

bag-sandbox = Sandbox
sandbox-weather = Weather
sandbox-climate = Natural
sandbox-spots = Go straight to
sandbox-world = World
sandbox-fish = Fish
sandbox-margin = Tackle strength
sandbox-spar = Practise its fight
sandbox-land = Land it
sandbox-net = Put it in the keepnet
sandbox-record = Write it in the album
sandbox-fry = Take a jar of its fry
sandbox-settle = Add it to this water
sandbox-banish = Remove it from this water

bag-map = Map
    .about = The way to each water, the weather, and a rest until the right hour.
map-go = Go there
use-stall = The fisherman’s stall
use-campfire = Sit by the fire
use-signpost = Read the map
use-ice = Walk out on the ice
use-boat = Take the boat out
