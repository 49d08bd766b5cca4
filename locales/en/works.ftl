# The works. A work’s local speaks its attributes: one for each state of repair, and one for each trimming on offer.

work-repair-broken = In ruins
work-repair-under_way = Under way
work-repair-done = Restored
work-fund-broken = Buy the materials
work-fund-under_way = Finish the work
work-spot-to-come = Its landing will look like this: a new spot, { $spot }, where all kinds of fish gather and grow bigger.
work-then-to-finish = Finishing it will then cost { $coins } more.
work-spot-open = { $spot } is open. All kinds of fish gather there, and they grow bigger.
work-total = Both stages come to { $coins } coins.
work-waits-album = { $name } will ask for your help with this once your album has { $count } species.
work-waits-way = { $name } will ask for your help with this once the way is open: { $water }.
work-waits-for = { $name } is waiting for this first: { $terms }
work-waits-coins = { $name } has all that was asked for. Now it only takes coins.
work-news-begun = Work has begun: { $work }
work-news-spot = A new spot to fish: { $spot }
work-refusal-away = That is done at the notice board on the bank.
work-refusal-done = It is finished.
work-refusal-not-done = Restore it first.
work-refusal-waiting = Coins alone will not do it. There is a request to meet first.
work-refusal-owned = It has that already.

trimming-lanterns = Paper lanterns
trimming-bunting = Bunting
trimming-flowers = A rose arch
trimming-ducks = A duck house, with ducks
trimming-monster = A model Monster
trimming-balloon = A weather balloon
trimming-gramophone = A gramophone
trimming-bell = A harbour bell

spot-wheel_pool = Wheel Pool
spot-midstream = Midstream
spot-bittern_pool = Boomer’s Pool
spot-the_sounding = The Sounding
spot-pier_head = Pier Head
spot-breakwater_head = The Last Stone

work-mill_wheel = The mill wheel
    .use = Walk out to the sluice
    .broken = The flood took the walkway, love, so nobody can get at the sluice, so the big wheel stopped and fell off. I grind on the little one. It’s like bailing with a spoon.
    .under_way = Hammering from morning to night, and sawdust in every bun. It’s lovely. One more push, love.
    .done = Hear that? I can’t sleep without it, and I hadn’t for years.
    .lanterns = Mother hung lanterns all along it on feast days. People fell in far less.
    .ducks = A millpond wants ducks of its own, love. Those wild ones never say thank you.
scene-mill_wheel_done = The big wheel
tale-mill_wheel_done-1 = It’s going round! Oh, look at it, the great daft thing, it’s going ROUND!
tale-mill_wheel_done-2 = I was born to that noise. I thought the house had got bigger, and it had only gone quiet.
tale-mill_wheel_done-3 = First loaf’s yours, love. And try off the sluice: the sweepings go in there, and every fish in the pond knows it.

work-ferry = The ferry
    .use = Hold to take the ferry out
    .broken = Rope’s gone. Boat’s gone. Stage in the middle’s going. Could build another. Can’t buy the planks.
    .under_way = Ribs are in. Rope’s up. Needs a bottom. Important, a bottom.
    .done = Crossed nine times today. Nobody aboard. Good day.
    .bunting = Flags. Father had flags. Wouldn’t ask.
    .flowers = Roses. For the stage. People like to wait by roses. I’m told.
scene-ferry_done = All aboard
tale-ferry_done-1 = Floats.
tale-ferry_done-2 = Twenty years I’ve said “ferryman”. Felt like a lie. Something in my eye. Rope, probably.
tale-ferry_done-3 = Goes to midstream. Bridge can’t stop there. Big fish do. No fare. Not for you.

work-hide = The hide
    .use = Walk out to the hide
    .broken = That is my research station. It has been condemned, by Mum. With a path and a roof I could watch all night and hardly sink at all.
    .under_way = I am the foreman. I have a list. Item one is a periscope and item two is the walls.
    .done = Visitors must whisper, and wipe their feet on the way OUT.
    .lanterns = Lights attract moths, moths attract frogs, and frogs attract who knows what. It’s called a food chain.
    .monster = A decoy! Life size. I had to guess the size. And the life.
scene-hide_done = The Institute
tale-hide_done-1 = I declare the Marsh Institute OPEN! You may clap. Quietly. It’s a hide.
tale-hide_done-2 = Three people from school have asked to join. They had to call me Professor Drains. I’m keeping it.
tale-hide_done-3 = Observation one: nobody has ever fished that pool, and the fish are ENORMOUS. Go and get data.

work-weather_station = The weather station
    .use = Walk out to the station
    .broken = A gale took it. I had forecast “a breeze, or not”. With a mast out there I could measure the wind before it reached me, possibly.
    .under_way = It should be finished by some day or other. I feel fairly strongly about that.
    .done = The wind is eleven. I don’t even have to add anything.
    .bunting = Flags show the wind’s direction. So it would not be frivolous, or not entirely.
    .balloon = With a balloon I could know what the weather is doing before it comes down.
scene-weather_station_done = A reading
tale-weather_station_done-1 = The cups are going round. The fish is pointing. Good heavens, they agree with my wet finger.
tale-weather_station_done-2 = I let a line down off the end, for the temperature. There is a reef, and then no bottom to speak of.
tale-weather_station_done-3 = Something ate the thermometer! So, the outlook: fish, heavy at times. You may quote me.

work-tea_pier = The tea pier
    .use = Stroll down the pier
    .broken = I sang on that pier, darling, and it has never recovered. One cannot ask a person to tea and then have nowhere to put them.
    .under_way = Men with planks! It is just like a dress rehearsal. Nothing is ready and everyone is shouting.
    .done = A table for two, and the whole sea for a backcloth. I may never go indoors again.
    .lanterns = I am at my best by paper lantern, darling. So is everybody.
    .gramophone = I made one record. I have four hundred copies, and nothing to play them on.
scene-tea_pier_done = Opening night
tale-tea_pier_done-1 = Oh, the stripes! They have even got the stripes right! Nobody speak. I am having a moment.
tale-tea_pier_done-2 = The last night it was open, four people came, and three were sheltering. I sang it all the same.
tale-tea_pier_done-3 = Well! The kettle is on. Take your rod to the end, darling: the fish have always been my most loyal public.

work-breakwater = The breakwater
    .use = Walk out to the light
    .broken = Breakwater, one, broken by water. The irony has been noted. Light, one, absent. I have applied for funds annually. To myself. I was refused.
    .under_way = Stones delivered: nine hundred. Stones counted: nine hundred. Twice. Proceed.
    .done = Inspected daily, to the very end, on foot. It does not sway.
    .bunting = Signal flags, one set. They would spell “welcome”. Or “plague aboard”. I shall check.
    .bell = Regulations require a bell in fog. At present I stand there and say “bong”.
scene-breakwater_done = Dry land
tale-breakwater_done-1 = Breakwater, one, complete. Light, one, lit. Harbour Master, one… Excuse me. Salt spray.
tale-breakwater_done-2 = It goes twenty-two metres out. And it keeps perfectly still. A man could go to sea on that. On foot.
tale-breakwater_done-3 = Fishing from the end is permitted. To you it is recommended. That is the warmest word on the form.

## What people say at a finished work

remark-osip-work = You have been mending things, I see. I was about to. I have been about to for years.
remark-marta-work = Real flour, love, off the big wheel! I keep going out to look at it. I’ve burnt two batches.
remark-bruno-work = Ferry’s running. Your doing. Tell everyone. Both of them.
remark-zoya-work = You are in the hide’s visitors’ book, under “Funding”. The heron is under “Staff”.
remark-felix-work = Thanks to your station I can now be wrong to one decimal place. It’s a great comfort.
remark-nina-work = My pier, darling! Our pier. There is to be a plaque. You are in the smaller letters.
remark-agatha-work = You have put a pier in my view. I have drawn it four times, so I suppose that it may stay.
remark-gustav-work = Waves, since your breakwater: fewer. Complaints, from waves: none received.
