## The aquarium

aquarium-enter = Go down to the aquarium
aquarium-leave = Go out
aquarium-previous = Previous hall
aquarium-next = Next hall
aquarium-give = { $more ->
    [0] Sell: { $fish }
   *[other] Sell: { $fish } +{ $more }
}
aquarium-send = Pay Osip to fetch one
aquarium-send-all = Pay Osip to fetch { $count } for this hall
aquarium-sure = Press again to pay for { $count }
aquarium-empty = Empty. Sell one at any stall, and Osip sends it here.
aquarium-uncaught = Empty. It is not in the album yet.
aquarium-from-host = From { $name } · { $date }, year { $year }
aquarium-from-guest = From a friend · { $date }, year { $year }
aquarium-from-fisherman = Fetched by Osip · { $date }, year { $year }
aquarium-received = New in the aquarium: { $count }
aquarium-hall-full = { $water }: its hall in the aquarium is full! Coins from Agatha: { $coins }
says-sent-somewhere = The first of each kind goes in the churn, alive. I know a place. Never mind where.
says-sent-on = That one goes on the lighthouse cart. Same price. She will say I packed it wrong.
wear-smock = Painter’s smock
wear-keepers_coat = Keeper’s coat

## Its scenes

scene-aquarium = Under the lighthouse
tale-aquarium-1 = Mind the step. These were the oil cellars. I put the glass in myself, one winter, and then had nobody to catch things.
tale-aquarium-2 = One of each, that is the idea. Whatever new you sell my brother turns up on my step in a churn. No note. I know his knots.
tale-aquarium-3 = Or bring them yourself: I pay the same. If you have let one go, he can fetch another, at a price. Stop at a plate to read it.

scene-aquarium_100 = The public
tale-aquarium_100-1 = There are people in my cellar. They wipe their feet and say “ooh”. I did not advertise.
tale-aquarium_100-2 = A small boy asked who drew the fish on the glass. I said it was a long time ago. He said, “Why did she stop?”
tale-aquarium_100-3 = I had no exact answer. So I have bought pencils, and two smocks. One is yours. You will hold things.

scene-aquarium_140 = The night visitor
tale-aquarium_140-1 = Somebody comes in at night. There is a nose mark on every pane, at just my brother’s height.
tale-aquarium_140-2 = And the plates have been improved in pencil. Every weight has gained a nought.
tale-aquarium_140-3 = I have rubbed them out, naturally. And left a flask on the bench. It is cold down here at night.

scene-hall_pond = The pond’s hall
tale-hall_pond-1 = All my life over that pond, and I never knew they had faces! That one’s the image of my aunt.
tale-hall_pond-2 = These were the first I drew. I was six, and lay on the jetty. This is how they looked from there: as if they were flying.
tale-hall_pond-3 = Well, I can’t put my aunt in a pie. It’s cabbage from now on, love. Till Friday, anyway.

scene-hall_river = The river’s hall
tale-hall_river-1 = Thirty years. Went over the top of all this. Twice an hour.
tale-hall_river-2 = He has been here since opening. I have never had a better critic. He has said nine words.
tale-hall_river-3 = Lovely. Ten.

scene-hall_marsh = The marsh’s hall
tale-hall_marsh-1 = I have counted the teeth. Four thousand and six. One of them kept yawning, so it may be more.
tale-hall_marsh-2 = Four thousand and eight. There are two behind the tongue. You counted twice? Then you may have the key on Tuesdays.
tale-hall_marsh-3 = Colleague, I have been given a KEY. I am going to be exactly like her, but with a boat.

scene-hall_lake = The lake’s hall
tale-hall_lake-1 = It’s four degrees in there. And tomorrow it will be four degrees. And the day after?
tale-hall_lake-2 = Four. I drew these through a hole in the ice, in mittens. It is pleasant to see that they have edges.
tale-hall_lake-3 = No wind, no rain, and the same for ever. It’s the most beautiful forecast I have ever seen.

scene-hall_estuary = The estuary’s hall
tale-hall_estuary-1 = A full house, darling! And every one of them open-mouthed. I haven’t even begun.
tale-hall_estuary-2 = My own neighbours. Forty years I shone a lamp over their heads, and never once called.
tale-hall_estuary-3 = You have two-legged ones too, Agatha. Thursday, at four. I shall bring the cake and do all the talking.

scene-hall_sea = The sea’s hall
tale-hall_sea-1 = So this is the sea. It is not moving. The floor is not moving. I have no objection to it whatever.
tale-hall_sea-2 = You are six metres below high water, Harbour Master. Deeper than any captain you have fined.
tale-hall_sea-3 = Kindly put that in writing. I shall be on the bench, with my head between my knees. Proudly.

scene-aquarium_full = One of each
tale-aquarium_full-1 = That is all of them. I have walked it twice with the album, and every page is swimming.
tale-aquarium_full-2 = They look bigger through the glass. About a third bigger. That is just how I remember them.
tale-aquarium_full-3 = Yes. I had it ground specially.
tale-aquarium_full-4 = A light needs two keepers, by regulation. Here is the coat. Wet your hands first.
