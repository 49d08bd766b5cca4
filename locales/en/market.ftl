refusal-order-short = The order needs more fish.
refusal-order-filled = Today’s order is filled.
refusal-nothing-to-gather = There is nothing to gather here.
refusal-regrowing = Picked bare. Come back after { $time }.
refusal-not-at-fire = That is done at the campfire.

## The stall

shelf-order = Order
shelf-rumours = Rumours
shelf-bundles = Kits
stall-fill-order = Hand in the order
stall-favour = Favourite
stall-spared = Set aside. Again to sell it.
net-fillet = Fillet
market-demand = Demand { $share }
market-after = then { $share }
market-now = now
market-tomorrow = in a day
market-board = The market
market-about = Each fish sold makes its kind cheaper. In a day the price is nearly back.
order-title = Today’s order
order-terms = { $count } × at least { $least }
order-until = Until midnight. No hard feelings.
order-filled = Filled. Another at midnight.
order-needs = To catch it
rumour-buy = Listen
rumour-next = Next: { $topic }
rumour-gate = what makes it rise
rumour-all-told = You know all that I know.
bundle-rod = { $rod }, rigged
bundle-apart = Piece by piece it would cost { $coins }.
bundle-kit_float = Float kit
bundle-kit_pike = Predator kit
bundle-kit_carp = Carp kit
bundle-kit_sea = Sea kit
pots-unwanted = { $length } · no buyer just now

## The fisherman at his counter. In English he is dry, in Russian he grumbles, and in Ukrainian he teases.

says-hello-1 = Ah. My best customer. Also my only one.
says-hello-2 = Looking is free. I am reviewing that policy.
says-hello-3 = I was not asleep. I was listening to the water.
says-dawn = Up with the fish. There is hope for you.
says-dusk = Best hour of the day, and you spend it on me.
says-night = We are closed. What do you need?
says-rain = Get under the awning. The fish are wet already.
says-thunder = Fine weather for waving a long stick about.
says-fog = Is that you? Then the price is the usual.
says-snow = Stamp your feet. It will not help, but do.
says-catch = I buy every kind. I admire very few.
says-no-fish = A very clean net. Bring it back dirty.
says-order = Somebody wants supper, and pays triple for it.
says-order-ready = That is my order in your net. I can smell it.
says-order-filled = To the gram. I shall say I caught them.
says-no-order = Nobody else is hungry today.
says-rumours = I never gossip. I sell information, and all of it is true.
says-bundles = For those who would sooner fish than tie knots. A tenth off.
says-rods = The rod does not catch the fish. A good one complains less.
says-lines = Thin gets the bite. Thick gets the fish. Choose.
says-rigs = The sharp end goes toward the fish.
says-baits = Worms are free. The rest had an education.
says-materials = Make it yourself and it is cheaper. I try not to mention that.
says-tools = Every new water you find, I find new stock.
says-sell = For used tackle I pay a quarter. The memories you keep.
says-traded-in = I shall tell the next one it was lucky.
says-sold-1 = I have seen worse. I have sold worse.
says-sold-2 = Fresh, at least. Count your coins.
says-sold-3 = Not bad. Do not quote me.
says-glut = The village is sick of that one. Try another kind.
says-bought-1 = A sound choice. I was as surprised as you.
says-bought-2 = Mind it. The trees here have plenty already.
says-bought-3 = No refunds for what the fish keep.
says-told-1 = You did not hear it from me.
says-told-2 = That took me ten years to learn. Write it down.
says-told-3 = True as I sit here. I have checked.
says-too-dear = I gave credit once. The fish are that way.

## Forage and the campfire

forage-soil = Dig the soil
forage-silt = Sift the silt
forage-compost = Turn the compost
forage-grass = Pick the grass
fire-title = The campfire
fire-rest = Rest
fire-fillet = Fillet a fish
fire-recovery = Stamina regain
fire-lasts = Lasts
fire-hours = { $hours } h
fire-fills = Fills
dish-grilled = Grilled fillet
    .eaten = Hot and a little burnt. Your strength returns faster in a fight.
dish-soup = Fish soup
    .eaten = A whole pot. Your strength returns twice as fast in a fight.
dish-smoked = Smoked fish
    .eaten = Enough to chew on all day. Your strength returns faster in a fight.
news-hungry = You are hungry, and your strength returns slowly. Cook a fillet at the fire.
