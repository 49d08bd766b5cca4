# The stories of the locals and of Agatha. A scene’s .want is what its person asks for, until it is done.

scene-marta_1 = Mother’s pie
tale-marta_1-1 = You’re Osip’s new one! Marta, love, I’m the mill. Don’t shake hands, I’m all dough.
tale-marta_1-2 = Mother made a fish pie that people walked miles for. And all her recipe says is “First go and catch the right fish.”
tale-marta_1-3 = Which fish, Mother? Find me six kinds in this pond, love, and I’ll try the lot.

scene-marta_2 = Six pies
    .want = Catch six kinds of fish from the pond.
tale-marta_2-1 = Six kinds, six pies! I’ve baked till my arms ache. Go on, taste.
tale-marta_2-2 = No. I know. They’re only nice.
tale-marta_2-3 = Hang on. She always went out after dark! It’ll be a night fish. Try for a couple, would you?

scene-marta_3 = The empty bucket
    .want = Land two more pond fish between 21:00 and 05:00. The campfire can skip a day.
tale-marta_3-1 = I had one eye open, and saw you with your little lamp. You looked just like her. But it’s not those either.
tale-marta_3-2 = And look, I found her bucket. Not a scale in it. Not a whiff. Forty years of fishing!
tale-marta_3-3 = Did she put them all back? Whatever for? Let three go, love, and tell me what it’s like.

scene-marta_4 = The right fish
    .want = Let three fish go at the pond.
tale-marta_4-1 = You just sat there. For an hour. And the dough would have been rising all that time…
tale-marta_4-2 = There’s no right fish! She went fishing to leave the dough alone! I’ve never left it alone in my life!
tale-marta_4-3 = So this is sitting down. Have my spare apron and kerchief, love. One more minute, then the dough wants me.

scene-bruno_1 = No ferry
tale-bruno_1-1 = Bruno. Ferryman.
tale-bruno_1-2 = No ferry. Sank. Night they opened the bridge. Bell and all.
tale-bruno_1-3 = Want that bell. Pole’s too short. Your lead isn’t. Fish the bottom. Tell me what’s there.

scene-bruno_2 = Sand
    .want = Land four fish at the river on a bottom rod.
tale-bruno_2-1 = Sand. Mud. More sand. No bell.
tale-bruno_2-2 = Father’s bell. His father’s. You rang, we came. Any hour. People talked, crossing.
tale-bruno_2-3 = I listened. Liked that. Try the ford. Things catch there.

scene-bruno_3 = A plank
    .want = Land three fish at the Gravel Ford, at the left end of the bank.
tale-bruno_3-1 = Your fish kicked this loose. Blue paint. My paint.
tale-bruno_3-2 = So she broke up here. Heavy end went on. River drops things where it’s tired.
tale-bruno_3-3 = Backwater. That’s the most I’ve said since spring.

scene-bruno_4 = The bell
    .want = Land three fish in the Backwater, at the right end of the bank.
tale-bruno_4-1 = Watched your line. Went round something. Waded in.
tale-bruno_4-2 = Same note. Twenty years in the mud, and the very same note, and I thought I had forgotten it, and I hadn’t, not a bit.
tale-bruno_4-3 = Hm. Sorry. Got carried away. Cap. Oilskin. Yours. You’re crew.

scene-zoya_1 = The Monster
tale-zoya_1-1 = Ssh! Did you hear that? That is the Marsh Monster. I am Zoya, and I am going to discover it.
tale-zoya_1-2 = Fact one: it booms. Fact two: grown-ups say it’s the drains. There are no drains.
tale-zoya_1-3 = You can be my colleague. Catch three fish on a lure, and I’ll measure the tooth marks.

scene-zoya_2 = Tooth marks
    .want = Land three fish at the marsh on a lure.
tale-zoya_2-1 = Fish teeth. Fish teeth. And these are fish teeth. This is very disappointing data.
tale-zoya_2-2 = Unless it’s NOCTURNAL! That means it’s allowed to stay up.
tale-zoya_2-3 = You fish in the dark and be the bait. I mean the observer.

scene-zoya_3 = The night watch
    .want = Land three fish at the marsh by night.
tale-zoya_3-1 = It boomed eleven times and you didn’t get eaten once! I wasn’t scared. I was under the coat for science.
tale-zoya_3-2 = At school they call me Drains. If there isn’t a monster, I’m just somebody who’s muddy.
tale-zoya_3-3 = So we do it properly. Rule out the fish. Twelve kinds. Whatever is left is the Monster.

scene-zoya_4 = A discovery
    .want = Catch twelve kinds of fish from the marsh.
tale-zoya_4-1 = Twelve kinds, and none of them booms. So by logic it must be right about…
tale-zoya_4-2 = It’s a bird. It’s a small, brown bird pretending to be a stick.
tale-zoya_4-3 = A BITTERN! The book says there haven’t been any here for fifty years! The book is WRONG!
tale-zoya_4-4 = You’re second author. Here is the official hat.

scene-felix_1 = A chance of Felix
tale-felix_1-1 = Oh! A visitor, in all likelihood. I’m Felix. I do the forecast, more or less.
tale-felix_1-2 = I haven’t been wrong in nine years. I haven’t said anything, you see. I should so like to be sure, just once.
tale-felix_1-3 = They say fish know when the pressure’s falling. Might you ask three of them? If convenient?

scene-felix_2 = Second opinions
    .want = Land three fish at the lake while the pressure is falling.
tale-felix_2-1 = They agree with my barometer! And they just bit. They didn’t add “in places”.
tale-felix_2-2 = Of course, they were wrong about the hook. That’s what comes of confidence.
tale-felix_2-3 = And it may be only a shore opinion. Could you try well out? Twenty metres or so?

scene-felix_3 = The forecast
    .want = Land three fish at the lake on casts of 20 metres or more.
tale-felix_3-1 = Cold, even out there. It all points one way. I’m going to say it. Stand back, perhaps.
tale-felix_3-2 = In winter, this lake will freeze hard enough to stand on. DEFINITELY.
tale-felix_3-3 = Oh dear. What have I done? Someone will have to go and check. With a rod.

scene-felix_4 = Definitely
    .want = Land a fish through the lake’s ice. You can sleep until winter at home.
tale-felix_4-1 = You stood on it. You made a hole in it. You are not even damp.
tale-felix_4-2 = I was right! I said a thing, and then it happened! Is this how other people feel all the time?
tale-felix_4-3 = Take my other hat. Your ears will be warm. I don’t think so. I know so.

scene-nina_1 = A bottle
tale-nina_1-1 = An audience! Nina, darling. You will have heard of me. No? How refreshing.
tale-nina_1-2 = Twelve years ago I gave the sea a letter. “To whoever finds this: do come to tea.” I comb the beach for the answer.
tale-nina_1-3 = Fish the running tide for me, and see which way it carries things. I never could follow a plot.

scene-nina_2 = The tide
    .want = Land three fish at the estuary while the tide is running.
tale-nina_2-1 = Out, and then back again? Twice a day? It is a farewell tour!
tale-nina_2-2 = Then my letter never saw the tropics. And the answer may have sunk at my very feet.
tale-nina_2-3 = The crabs have it. They have the look of critics. Set a pot, darling, and search them.

scene-nina_3 = The critics
    .want = Haul a crab pot at the estuary twice.
tale-nina_3-1 = This was caught in your rope. A cork! MY cork! And it has been stamped.
tale-nina_3-2 = Somebody read it, then. Do you know, I have stage fright. It was easier when nobody had.
tale-nina_3-3 = No matter! Curtain up! Something glints beyond the surf. Cast far, darling. To the gallery!

scene-nina_4 = The answer
    .want = Land three fish at the estuary on casts of 20 metres or more.
tale-nina_4-1 = It washed in behind your last fish! Hold me up. No, I shall read it standing.
tale-nina_4-2 = “Madam. Yours received. Tea approved. Will attend when able to board a boat. Gustav, Harbour Master.”
tale-nina_4-3 = Two miles away! “Tea approved”! It is the best notice I ever had. Take a hat, darling. I must buy cups.

scene-gustav_1 = Three blank pages
tale-gustav_1-1 = Halt. Gustav, Harbour Master. Vessel, small. Crew, damp. Noted. You may proceed.
tale-gustav_1-2 = One moment. My log requires a description of the reef, the wreck and the deep. Those pages are blank. For reasons.
tale-gustav_1-3 = You are hereby a survey. Begin with the reef. Three fish will constitute evidence.

scene-gustav_2 = The reef
    .want = Land three fish at the Kelp Reef: out by boat, and to the left.
tale-gustav_2-1 = “Weed, tall. Light, green. Sways.” It sways? All of it? Continuously?
tale-gustav_2-2 = I am inspecting the ground. It is routine. Kindly do not say “sways” again.
tale-gustav_2-3 = Next, the wreck. I am told that it keeps perfectly still.

scene-gustav_3 = The reasons
    .want = Land three fish at the Wreck: out by boat, and to the right.
tale-gustav_3-1 = “Full of fish. Rather beautiful.” Noted. Now, off the record.
tale-gustav_3-2 = I have never been to sea. I am sick on a wet doormat. And I owe a lady a visit, across the bay. Twelve years overdue.
tale-gustav_3-3 = Go to the very worst of it. The deep. If you come back, I shall consider it a precedent.

scene-gustav_4 = A precedent
    .want = Land two fish in the Blue Deep: straight out, as far as the boat goes.
tale-gustav_4-1 = Departed, one. Returned, one. The figures agree. The log is complete.
tale-gustav_4-2 = I have put one foot in a boat! It swayed, and I remained in post! At this rate I shall take tea by autumn.
tale-gustav_4-3 = Issued to you: cap, one; coat, one. Reason for issue: gratitude. There is no box for that. I wrote it in the margin.

scene-agatha_1 = The author
tale-agatha_1-1 = That is my album. You have been holding it with wet hands. Good: it was meant for that.
tale-agatha_1-2 = Agatha. I drew these, and I thought the flood had had them all. He kept it, then. He never could throw away a bent hook.
tale-agatha_1-3 = I find I have forgotten the colours of my own doorstep. Eight kinds from the estuary, please. Exactly is best.

scene-agatha_2 = Colours
    .want = Catch eight kinds of fish from the estuary.
tale-agatha_2-1 = { $fish }. Yes. That is the very colour. I mixed it from brick dust and his tea.
tale-agatha_2-2 = I gave up drawing fish, you know. It is no good without someone to hold them and be wrong about the size.
tale-agatha_2-3 = There is a thing I can only say at my own rocks, to someone who is looking at the water. Fish there a while.

scene-agatha_3 = The oar
    .want = Land three fish at the Lighthouse Rocks, at the right end of the bank.
tale-agatha_3-1 = I never saw that fish. When it came alongside I was looking at him. I had never seen anyone so happy.
tale-agatha_3-2 = Then the line went, and he asked me to draw it. So I guessed. It is the only drawing I ever made up.
tale-agatha_3-3 = One defends a guess far harder than a fact. You did not hear this. You were looking at the water.

scene-agatha_4 = From life
tale-agatha_4-1 = I have done the last page again, from life. Fish, one. Brother, one, holding the tape crooked.
tale-agatha_4-2 = That is you, at the edge. I have made you slightly taller than you are.
tale-agatha_4-3 = It seems to run in the family. Have my beret. One should look as if one might draw.
