water-mill_pond = Mill Pond
    .short = Pond
    .about = Still water under the old wheel. The place to learn the float.
water-slow_river = Slow River
    .short = River
    .about = A long cast, a handful of groundbait, and fish that pull back.
water-reed_marsh = Reed Marsh
    .short = Marsh
    .about = Teeth wait in the reeds. Bring lures and a leader, and stay till dark.
water-high_lake = High Lake
    .short = Lake
    .about = Cold, deep and ruled by the barometer. In winter the ice will bear you.
water-estuary = Estuary
    .short = Estuary
    .about = The river meets the surf, and the tide moves the fish twice a day.
water-open_sea = Open Sea
    .short = Sea
    .about = Take the boat and follow the birds. Giants live out there.

spot-old_jetty = Old Jetty
spot-lily_bay = Lily Bay
spot-willow_hole = Willow Hole
spot-mill_race = Mill Race
spot-sand_spit = Sand Spit
spot-gravel_ford = Gravel Ford
spot-bridge_pool = Bridge Pool
spot-backwater = Backwater
spot-boardwalk = Boardwalk
spot-reed_maze = Reed Maze
spot-drowned_wood = Drowned Wood
spot-black_pool = Black Pool
spot-lily_lanes = Lily Lanes
spot-pebble_beach = Pebble Beach
spot-brook_mouth = Brook Mouth
spot-granite_drop = Granite Drop
spot-pine_cove = Pine Cove
spot-surf_beach = Surf Beach
spot-mud_flats = Mud Flats
spot-tide_channel = Tide Channel
spot-lighthouse_rocks = Lighthouse Rocks
spot-harbour_wall = Harbour Wall
spot-kelp_reef = Kelp Reef
spot-the_wreck = The Wreck
spot-blue_deep = Blue Deep

season-spring = Spring
season-summer = Summer
season-autumn = Autumn
season-winter = Winter

daypart-dawn = Dawn
daypart-day = Day
daypart-dusk = Dusk
daypart-night = Night

weather-clear = Clear
weather-rain = Rain
weather-thunder = Thunder
weather-fog = Fog
weather-snow = Snow

trend-falling = falling
trend-steady = steady
trend-rising = rising

bed-silt = Silt
bed-sand = Sand
bed-gravel = Gravel
bed-rock = Rock

cover-open = Open water
cover-weed = Weed
cover-lilies = Lilies
cover-reeds = Reeds
cover-snags = Snags

layer-surface = Near the surface
layer-middle = Mid-water
layer-bottom = Near the bottom

creature-newt = Crested newt
creature-diving_beetle = Diving beetle
creature-crayfish = Crayfish
creature-swan_mussel = Swan mussel
creature-pond_snail = Pond snail
creature-lobster = Lobster
creature-starfish = Starfish
creature-hermit_crab = Hermit crab
creature-shore_crab = Shore crab
creature-shrimp = Shrimp
