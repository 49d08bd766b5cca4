item-tank_mini = Mini tank
    .about = Holds five small fish in the hut. It needs no care.
item-tank_large = Aquarium
    .about = Six fish of any size, and room to breed.

## The room

use-hut = Go in
hut-door = Door
hut-go-out = Go out
hut-bed = Bed
hut-sleep = Sleep
hut-stand-left = The cabinet by the stove: room for an aquarium
hut-stand-right = The cabinet by the bed: room for an aquarium
hut-stand-table = The table: room for a mini tank
hut-stand-shelf = The shelf: room for a mini tank
hut-plaque = Plaque { $number }: room for a catch to be proud of
hut-look = Look in
hut-place = Set up
hut-mount = Mount
hut-take-down = Take down

## Choosing

hut-choose-tank = Set up a tank
    .none = You have no spare one. Make one, or buy it at the stall.
hut-carried = The one you picked up
hut-choose-resident = Who moves in?
    .none = Your keepnet is empty. Keep a fish, or something from a crab pot, and bring it home.
hut-choose-pair = Which pair?
    .none = Your keepnet has no grown female and male of one kind.
hut-choose-food = Food
    .none = You have no bait or groundbait.
hut-choose-module = Upgrade
hut-choose-hat = Hats
hut-choose-trophy = For the wall (you can take it back)
    .none = Your keepnet is empty. Bring home a fish that deserves it.
hut-food-lasts = A helping lasts { $hours } h.
hut-food-liked = A helping lasts { $hours } h. They love it, and their fry will grow larger.
hut-hat-buy = Buy it once, and any number of heads can wear it.
hut-feat-creature = Yours when a creature from a crab pot moves in.
hut-feat-hatch = Yours when your first fry hatch.
hut-feat-morph = Yours when you breed a rare colour.
hut-feat-trophy = Yours when a fish of trophy weight hangs on the wall.
hat-none = No hat
hat-straw = Straw hat
hat-bobble = Bobble hat
hat-top = Top hat
hat-sailor = Captain’s cap
hat-party = Party hat
hat-wizard = Wizard’s hat
hat-crown = Crown

## A tank

hut-add = Add
hut-take-out = Take out
hut-hat = Hat
hut-feed = Feed
hut-change-water = Change the water
hut-hours = { $hours } h
hut-watch = Watch
hut-lift = Pick up
hut-next-tank = Next tank
hut-module-empty = Room for an upgrade. Any of the pond’s fits.
hut-module-aerator = The water stays clean twice as long.
hut-module-snag_pile = Hides the eggs, so the parents can stay.
hut-module-gravel_bed = Broods are 50% larger.
hut-module-fish_feeder = The food never runs out.
hut-module-pond_lamp = A second chance of a rare colour in every brood.
hut-creature-cleans = Helps to keep the water clean
hut-immature = Too small to breed
hut-legend = Legends do not breed
hut-bred = Bred by you
hut-keep-creature = Keep for a tank
hut-creature-kept = In your pail, for a tank at home
sex-female = female
sex-male = male
shade-darkest = Very dark
shade-dark = Dark
shade-plain = Usual colour
shade-pale = Pale
shade-palest = Very pale
morph-gilded = Gilded
morph-albino = Albino
morph-midnight = Midnight
morph-calico = Calico

## Breeding

hut-stage-none = Breeding
    .next = All is ready. Eggs in { $hours } h.
hut-stage-courting = Courting
    .next = Eggs in { $hours } h.
hut-stage-roe = Eggs
    .next = Fry (baby fish) in { $hours } h.
hut-stage-fry = Fry
    .next = Take them now, or feed them { $hours } h more to raise one here.
hut-grown = They have grown, and are ready for a pond.
hut-need-pair = A female and a male
    .how = Put in a female and a male of one species.
hut-need-mature = Both grown up
    .from = Both { $weight } or more
    .how = One is too small. Catch a heavier one.
hut-need-season = Their season
    .how = Wait for their season, or sleep until it comes.
hut-need-food = Food
    .how = Feed them. Hunger only makes them wait.
hut-need-water = Clean water
    .how = Change the water. Dirty water only makes them wait.
hut-need-peace = Parents out
    .how = Take the parents out, or fit a snag pile to hide the eggs.
hut-spawns-spring = Breeds in spring
hut-spawns-summer = Breeds in summer
hut-spawns-autumn = Breeds in autumn
hut-spawns-winter = Breeds in winter
hut-fry-count = { $count } fry
hut-fry-size = Grow to { $weight }
hut-breed = Breed a pair
hut-sleep-until-hatched = Sleep until they hatch
hut-collect = Put them in a jar
hut-rear = Raise one here

hut-news-courted = A pair is courting at home: { $name }
hut-news-spawned = Eggs in the aquarium: { $name }
hut-news-hatched = The fry have hatched: { $name }
hut-news-morph = Fry of a rare colour have hatched: { $name }
hut-news-collected = A jar of fry to release in a pond: { $name }
hut-news-hat = A new hat for your fish: { $hat }

hut-refusal-away = That can only be done at home.
hut-refusal-taken = That place is taken.
hut-refusal-wrong-stand = That tank does not fit there.
hut-refusal-full = The tank is full.
hut-refusal-too-big = Too big. A mini tank takes fish up to { $weight } and creatures up to { $length }.
hut-refusal-large-only = A mini tank needs none of that.
hut-refusal-not-food = Fish in a tank will not eat that.
hut-refusal-sated = They have plenty of food already.
hut-refusal-clean = The water is as clean as it gets.
hut-refusal-modules-full = There is no room for another upgrade.
hut-refusal-fitted = There is one in this tank already.
hut-refusal-no-pair = There is no pair to wait for.
hut-refusal-no-fry = There are no fry yet.
hut-refusal-too-young = They are too young. Keep them fed a while longer.
hut-refusal-one-reared = A tank can raise only one of a brood. The rest need a pond.
hut-refusal-hat-not-owned = That hat is not yours yet.
hut-refusal-hat-owned = You have that hat already.
