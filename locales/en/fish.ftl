# The plain description of a fish that a pack adds without one. The album's own are in descriptions.ftl.
fish-about = { $feeds } { $cover } { $hours }. { $fight }
about-grazes-surface = Sips at the surface
about-grazes-middle = Feeds in mid-water
about-grazes-bottom = Roots along the bottom
about-hunts-surface = Chases fry at the surface
about-hunts-middle = Hunts in mid-water
about-hunts-bottom = Lies in ambush on the bottom
about-cover-open = in the open
about-cover-weed = among the weed
about-cover-lilies = by the lilies
about-cover-reeds = along the reeds
about-cover-snags = around the snags
about-hours-morning = mostly in the morning
about-hours-day = mostly by day
about-hours-evening = mostly in the evening
about-hours-twilight = mostly at dawn and dusk
about-hours-night = mostly by night
about-fight-steady = Pulls steadily.
about-fight-burst = Fights in long rushes.
about-fight-aggressive = Fights with a temper.
about-fight-relentless = Never gives an inch.
about-fight-active_then_passive = Starts fiercely, then sulks.
about-fight-sounding = Dives when hooked.
about-fight-greyhounding = Leaps when hooked.

tier-common = Common
tier-uncommon = Uncommon
tier-rare = Rare
tier-epic = Epic
tier-legend = Legend

habit-grazes-surface = surface feeder
habit-grazes-middle = mid-water feeder
habit-grazes-bottom = bottom feeder
habit-hunts-surface = surface hunter
habit-hunts-middle = hunter
habit-hunts-bottom = bottom hunter

body-slim = Slim
body-round = Round
body-deep = Tall
body-flat = Flat
body-torpedo = Torpedo
body-eel = Eel
body-boxy = Boxy
body-spiky = Spiky
body-bighead = Big head
body-snout = Long snout
body-crescent = Crescent
body-plump = Plump

tail-fan = Fan
tail-fork = Fork
tail-crescent = Crescent
tail-ribbon = Ribbon
tail-round = Round

fins-small = Small
fins-sail = Sail
fins-long = Long
fins-double = Double

pattern-plain = Plain
pattern-stripes = Stripes
pattern-spots = Spots
pattern-bands = Bands
pattern-scales = Scales
pattern-belly = Pale belly
pattern-saddle = Saddle
pattern-speckle = Speckle

hue-red = Red
hue-orange = Orange
hue-amber = Amber
hue-yellow = Yellow
hue-green = Green
hue-teal = Teal
hue-blue = Blue
hue-violet = Violet

temper-steady = Steady pull
temper-burst = Long rushes
temper-aggressive = Short and savage
temper-relentless = Relentless
temper-active_then_passive = Tires early
temper-sounding = Dives
temper-greyhounding = Leaps

current-still = Still water
current-any = Any flow
current-running = Running water

hours-morning = Morning
hours-day = Day
hours-evening = Evening
hours-twilight = Dawn and dusk
hours-night = Night
