## Bedtime and the morning's news

bed-get-up = Get up
day-new = New today
day-best = The best
day-lost = The one that got away
day-total = { $count } fish, { $weight }
day-no-fish = Not one fish
day-also-new = Also new: { $count }
morning-title = Today’s news
morning-settled = { $weather } until midnight.
morning-changing = { $weather } for now, then { $then } from { $time }.
morning-feeding = The air pressure starts to fall at { $time }: the fish will feed well.
morning-requests = Waiting to see you about a request: { $names }.
morning-people = Waiting for a word with you: { $names }.
morning-treasure = { $water }: something has been seen glinting on the bottom. Keep fishing there.
morning-aquarium = Agatha has something to show you in the aquarium, at the far end of the estuary’s beach.
morning-home = Ready to collect in the yard at home: { $count }.
morning-pots = Crab pots with something in them: { $count }.
morning-last-of-spring = It is the last day of spring.
morning-last-of-summer = It is the last day of summer.
morning-last-of-autumn = It is the last day of autumn.
morning-last-of-winter = It is the last day of winter.

## Junk. Any may have an .again, for when it has come up $times times.

find-taken-apart = { $joke } ({ $item } ×{ $count })
find-boot = An old boot, the left. Now you are an angler.
    .again = Boot number { $times }. Also the left.
find-gnome = A garden gnome, with a rod. He has had no luck either.
find-duck = A rubber duck. It fought to the last squeak.
find-kettle = A kettle. Already filled, which is thoughtful.
find-wheel = A bicycle wheel. The rest went on without it.
find-sign = A sign: “No fishing”. The fish put it there.
find-umbrella = An umbrella. It did not keep the wet off.
find-teeth = False teeth. At last, a proper bite.
find-clock = An alarm clock, set for five. Thrown from some distance.
find-skate = A skate. Not the fish.
find-bucket = A toy bucket. The castle got away.
find-sardines = A tin of sardines. Six fish on one hook!
find-lifebuoy = A lifebuoy. It sank, and you have saved it.
find-rod = A broken rod. Somebody had a worse day.

## What people make of the boot

remark-osip-boot = You have had the boot, then. I lost one here once that was twice the size.
remark-marta-boot = A boot, love? Bring it here. I’ve made pie out of worse.
remark-bruno-boot = Heard about the boot. Left? Not mine. Lost the right.
remark-zoya-boot = Only left boots come up. Conclusion: the Monster has right feet. Lots.
remark-felix-boot = I hear you caught a boot. Or something very like one. I shouldn’t like to say.
remark-nina-boot = A boot, darling! I had one thrown to me once. At me, the critics said.
remark-agatha-boot = I drew the boot too. He held it up for an hour and called it a tench.
remark-gustav-boot = One boot, salvaged. I have entered it as a vessel. It was taking water.

## Treasures, and their stories

find-concertina = Tangled in the line: a concertina!
find-tooth = Tangled in the line: an enormous tooth!
find-weathercock = Tangled in the line: a brass weathercock!
find-toy_boat = Tangled in the line: a tin boat!
find-tiara = Tangled in the line: a tiara!
find-stamp = Tangled in the line: an official stamp!

scene-concertina_1 = The concertina
tale-concertina_1-1 = Mine. That.
tale-concertina_1-2 = Passengers wanted talk. Played that instead. Went down with the ferry. Been short of things to say since.
tale-concertina_1-3 = Full of river. Needs drying. Go and fish. I’ll find you.

scene-concertina_2 = Eleven verses
    .want = Keep fishing while the concertina dries.
tale-concertina_2-1 = Dry. Listen.
tale-concertina_2-2 = That was “good morning”. Bit of weed in it still.
tale-concertina_2-3 = That was “thank you”. Short version. Long one has eleven verses. Another day.

scene-tooth_1 = Evidence
tale-tooth_1-1 = Don’t move! Don’t breathe on it! That is a TOOTH.
tale-tooth_1-2 = One tooth, as big as my hand. Times two hundred teeth. Colleague, it is longer than the school.
tale-tooth_1-3 = I am posting it to the Museum. I have put both our names. Mine is in pen.

scene-tooth_2 = The Museum replies
    .want = Keep fishing until the Museum replies.
tale-tooth_2-1 = The Museum wrote back. I haven’t opened it. You have to be here, it’s the rules.
tale-tooth_2-2 = “Dear Professor.” Good. “It is only a cow.” Oh. “A woolly one, that died out twenty thousand years ago.”
tale-tooth_2-3 = Died out. In MY marsh. And nobody has asked what ate them all!

scene-weathercock_1 = A possible breeze
tale-weathercock_1-1 = Oh dear. I believe I may know that bird.
tale-weathercock_1-2 = My very first forecast. “Calm,” I said. Just like that, out loud. It left the roof at ten past four, and so did the roof.
tale-weathercock_1-3 = Might I put it back up? I feel one of us ought to apologise.

scene-weathercock_2 = North-west
    .want = Keep fishing while Felix puts the weathercock up.
tale-weathercock_2-1 = It’s up! It has rusted solid, though. It says north-west, whatever happens.
tale-weathercock_2-2 = I’ve kept a table. It is wrong seven days in eight, and it doesn’t mind at all.
tale-weathercock_2-3 = And on the eighth, you should see it shine. I’ve started taking my tea up there.

scene-toy_boat_1 = The Unsinkable
tale-toy_boat_1-1 = Well, I’m blowed. The Unsinkable.
tale-toy_boat_1-2 = Hers. She painted the name. It went down in the great storm, when I was seven. Waves like houses.
tale-toy_boat_1-3 = All right, it was a brick. I was seeing how much it would carry. Give it here. I have some solder somewhere.

scene-toy_boat_2 = Returned with thanks
    .want = Keep fishing while Osip mends the boat.
tale-toy_boat_2-1 = I mended that boat, and it fell on the lighthouse cart. In a box. With a ribbon. These things happen.
tale-toy_boat_2-2 = This came back. “I saw the brick. I was up the willow. I drew it.”
tale-toy_boat_2-3 = Sixty years she’s known, and never told Mother. Something in my eye. It’s the solder.

scene-tiara_1 = A great exit
tale-tiara_1-1 = My crown! Act three! Oh, darling, it has a winkle on it.
tale-tiara_1-2 = A man left one at the stage door, with no card. Glass, of course. I flung it in the sea the night I retired. Wonderful throw. Nobody came.
tale-tiara_1-3 = I shall have it cleaned. One may wish to throw it again.

scene-tiara_2 = Not glass
    .want = Keep fishing while the tiara is cleaned.
tale-tiara_2-1 = Darling, sit down. No, I shall. The jeweller says that it is real.
tale-tiara_2-2 = Somebody sat in the dark and thought I was worth all that. And I used it to prop a window.
tale-tiara_2-3 = Sell it? Never. I shall wear it for shrimping. One should always play to the back row.

scene-stamp_1 = Pending
tale-stamp_1-1 = Halt. That is harbour property. Lower your voice. You have not said anything. Continue not to.
tale-stamp_1-2 = It says “Approved”. It fell off the wall nine years ago, during a sneeze. Since then, strictly, no ship has arrived.
tale-stamp_1-3 = There are eleven thousand papers under my bed. I may be some time.

scene-stamp_2 = Approved
    .want = Keep fishing while Gustav stamps his papers.
tale-stamp_2-1 = Backlog cleared. All ships have now arrived. Two weddings are legal. Disregard the arm.
tale-stamp_2-2 = One item remains. Angler, one, damp. Hold still.
tale-stamp_2-3 = Approved. It washes off in a week. The approval does not.
