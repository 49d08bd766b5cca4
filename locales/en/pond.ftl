water-home = Home
    .short = Home
    .about = Your hut and garden next door to the mill, and room for a pond of your own.
spot-home_yard = Your Yard
use-gate-home = Go home
use-gate-out = To the Mill Pond

item-aerator = Aerator
    .about = Keeps the water fresh. A pond with one holds 50% more fish.
item-snag_pile = Snag pile
    .about = Sunken branches. Fish that can hide bite more boldly.
item-gravel_bed = Gravel bed
    .about = Somewhere to lay eggs. Pairs in a pond breed by themselves.
item-fish_feeder = Fish feeder
    .about = A pinch of food every hour. Fry in a pond grow twice as fast.
item-pond_lamp = Pond lamp
    .about = Draws moths to the water, and every fish in a pond feeds at night.

use-pond = Your pond
use-pond-site = Dig a pond
bag-stocking = Release fish
    .about = Release fish and fry into this water, and their kind bites more often.

pond-title = Your Pond
pond-offer = Nothing lives in a pond of your own but what you put in, and anything can: even a fish from the open sea. Fish it, or net it.
pond-dig = Dig it for { $coins } coins
pond-about = Bring fish in your keepnet, or fry from your aquarium. No fish here ever goes hungry or swims away.
pond-about-wild = Fish and fry that you release here stay until you catch them, and make their kind bite more often. One in the wrong kind of water bites a quarter as often.
pond-carried = With you
pond-holds = In the pond: { $count } of { $most }
pond-at-large = Your fish here: { $count }
pond-vacant = Empty
pond-upgrades = Upgrades
pond-dips = Scoops left
pond-release = Release
pond-release-all = Release all
pond-net = Scoop out
pond-place = Put in
pond-lift = Take out
pond-fry = { $name } fry
pond-jar = { $count } in the jar. Days to grow up here: { $days }.
pond-grown-at = Grown by: { $date }, { $time }

pond-news-dug = The brook fills your new pond!
pond-news-fry = Fry released: { $name } × { $count }
pond-news-spawned = New fry in your pond: { $name }

pond-refusal-not_at_home = Your pond is at home.
pond-refusal-not_dug = There is no pond yet. Dig one at the sign.
pond-refusal-dug = The pond is dug already.
pond-refusal-full = The pond has no room for more.
pond-refusal-placed = The pond has one already.
pond-refusal-not_placed = The pond has none.
pond-refusal-still_growing = Fry slip through the net. Let them grow.
pond-refusal-hiding = The fish are hiding from the net. Do something else for a minute.
pond-refusal-too_far = Walk to the pond to cast.
pond-refusal-no_fish = No grown fish live here yet. Release some at the sign.
pond-refusal-no_pots = Nothing here would crawl into a pot.
