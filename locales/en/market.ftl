refusal-order-short = The order needs more fish.
refusal-order-filled = Today’s order is filled.
refusal-nothing-to-gather = There is nothing to gather here.
refusal-regrowing = Picked bare. Come back after { $time }.
refusal-not-at-fire = That is done at the campfire.
