bag-rod = Rod
    .about = Hook, bait, depth and everything else on the rod.
gear-name = Name
gear-sharpen = Sharpen
gear-buy-and = Buy and { $action }
unit-millimetres = { $value } mm
news-made = Made: { $item } × { $count }
news-swim-taken-over = A different mix: the old feed is gone.

## Assembly

socket-reel = Reel
socket-line = Line
socket-rig = Rig
socket-float = Float
socket-cage = Cage
socket-leader = Leader
socket-lure = Lure
socket-hook = Hook
socket-bait = Bait
assembly-take-off = Take off
assembly-nothing = You have nothing for this. Try the stall or the recipe book.
assembly-reach = Reach
assembly-holds = Fish up to
assembly-weakest = Weakest link
assembly-missing-blank = This rod is broken for good. A free one is under Kits.
assembly-missing-reel = It needs a reel.
assembly-missing-line = It needs a line.
assembly-missing-rig = It needs a rig.
weakness-cracks = The blank will crack!
weakness-no-hook = No hook
weakness-no-bait = Nothing to bite
weakness-overloaded = Too heavy for the blank
weakness-worn-blank = The blank is nearly gone
weakness-underloaded = Too light for the blank
weakness-frayed = The line is frayed
weakness-blunt = A blunt hook
weakness-no-leader = No leader against teeth
weakness-line = The line: { $strain }
kits-title = Kits
kits-save = Save the kit in hand
kits-spare = Always free
kits-forget = Forget

## The item card

card-maker = Tied by { $name }
card-made-of = Made of
card-used-in = Goes into
card-minutes = { $minutes } min
figure-flow = Style
figure-reach = Reach
figure-seat = Reels
figure-test = Test
figure-durability = Strikes left
figure-small-fish = Small fish bite
figure-big-fish = Big fish bite
figure-drag = Drag
figure-spool = Line
figure-strain = Parts at
figure-visibility = Visibility
figure-wear = Wear
figure-smallest-reel = Smallest reel
figure-protection = Against teeth
figure-bite = Bite
figure-sharpness = Sharpness
figure-hooks = Hooks
figure-baits = Baits
figure-rhythm = Twitch every
figure-blade = Blade
figure-colour = On a lure
figure-uses = Uses left
figure-slots = Slots
figure-grid = Grid
figure-weight = Weight
figure-tied-with = Tied with
figure-link = Hook link
figure-balance = Balance
figure-self-hook = Self-hooking
figure-snag = Snags
figure-nutrition = Richness as feed
figure-fraction = Coarseness
figure-ceiling = Strength at best
figure-lasts = Lasts
rod-flow-float = Float
rod-flow-bottom = Bottom
rod-flow-active = Lure
lure-shade-natural = Natural: sun
lure-shade-bright = Bright: murk
lure-shade-dark = Dark: night
lure-balance-nose = Nose
lure-balance-centre = Centre
lure-balance-tail = Tail

## Refusals

refusal-not-at-stall = That is done at the stall.
refusal-out-of-throw = You cannot throw the feed there.
hitch-no-socket = That does not go there.
hitch-seat = This blank takes reels of { $sizes }.
hitch-reel-first = Fit a reel first: the line winds onto it.
hitch-spool = Too thick: this spool holds up to { $most }.
hitch-jig = An ice jig is for the winter rod.
hitch-no-base = Every mix needs base groundbait.
hitch-bowl-full = The bowl is full.
hitch-not-food = { $item } does not go in groundbait.
hitch-lacks = You need { $short } more: { $item }.
hitch-too-dear = { $short ->
    [one] You are a coin short.
    *[other] You are { $short } coins short.
    }
hitch-not-traded = The stall does not trade in that.
hitch-rank = In stock once { $waters } waters are open.
hitch-no-room = No room for more tackle. Get a box, or sell some.
hitch-box-full = This box is full.
hitch-not-tackle = Boxes are for lines, hooks, rigs and baits.
hitch-rack-full = You cannot carry another rod.
hitch-too-many-boxes = You cannot carry another box.
hitch-too-many-kits = Forget a kit first.
hitch-no-better = Your keepnet is already as big.
hitch-last-rod = Keep your last rod.
hitch-not-worn = It is as good as new.
hitch-broken = It is broken for good.
hitch-does-not-fit = The fish does not fit there.
hitch-too-big = A live bait weighs { $most } at most.
