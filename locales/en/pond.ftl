water-home = Home
    .short = Home
    .about = Your hut and garden next door to the mill, and room for a pond of your own.
spot-home_yard = Your Yard
use-gate-home = Go home
use-gate-out = To the Mill Pond

item-aerator = Aerator
    .about = Keeps the water fresh. A pond with one holds half as many fish again.
item-snag_pile = Snag pile
    .about = Fish with somewhere to hide bite more boldly.
item-gravel_bed = Gravel bed
    .about = Somewhere to spawn. Pairs in a pond breed by themselves.
item-fish_feeder = Fish feeder
    .about = A pinch of food every hour. Fry in a pond grow twice as fast.
item-pond_lamp = Pond lamp
    .about = Draws moths to the water, and every fish in a pond feeds at night.
