# Osip, the old fisherman. In English he is dry, in Russian he grumbles, and in Ukrainian he teases.
# The scripts in assets/scenes/ say who speaks each line.
tale-prologue-1 = New face. Good: the fish are bored of mine. Take the stick. It’s caught more than it looks.
tale-first_fish-1 = There. That’s a fish, whatever anyone says. It goes in this album.
tale-first_fish-2 = My sister drew every one of them. Then the mill flooded and left only the shadows. Colour them in for me.
tale-five_kinds-1 = Five. You can manage without me at your elbow. If you’re stuck, it’s all in the journal.
tale-five_kinds-2 = Oh, and the hut next door is yours. It’s on the map. No hurry: it’s been empty for years.
tale-come_home-1 = My sister and I grew up in this hut. You can sleep here through to any day you like. The rest wants hands.
tale-home_bred-1 = Bred it, fed it, fooled it. Sixty years I’ve fished, and never one I’d known from the egg.
tale-company-1 = There’s room for two on that jetty. There always was. It’s better with someone to lie to.
tale-a_reel-1 = Here, my old feeder rod, baited and ready. Now: see that big fish by the lilies? Drop the worm on it.
tale-a_reel-2 = It’ll bolt for the lilies. Pull the other way, and hold hard. Reel only when it rests, and if the rod creaks, stop.
tale-first_fight-1 = Three summers that fish has been laughing at me. I loosened it for you.
tale-first_fight-2 = Keep the rod. It’s for big fish far out: small fry only sniff at it. For them, open your bag and pick the stick rod under Tackle.
tale-pond_key-1 = That’s the pond, near enough. We started here too, she and I. She drew, I exaggerated.
tale-pond_key-2 = Next page is the river. Take some groundbait: river fish won’t come without a smell.
tale-to_the_river-1 = Yes, I’ve moved the stall. Better trade here. Nothing to do with you.
tale-to_the_river-2 = River fish work for a living, so they pull. A reel lets you argue politely.
tale-river_key-1 = Our initials are under that bridge. Hers are neater. We haven’t spoken in forty years.
tale-river_key-2 = Never mind why. The marsh is next, and nothing there wants a worm that keeps still.
tale-to_the_marsh-1 = We were lost here three nights. She drew by a jar of glow-worms. I was very brave, in the boat.
tale-to_the_marsh-2 = Count your fingers before and after. And tie on a leader.
tale-marsh_key-1 = All right. It was a fish. At sea, the last page. We had it alongside, and the line went.
tale-marsh_key-2 = I said it was as long as the boat. She drew it as long as the oar. Words were had. Go up to the lake.
tale-to_the_lake-1 = Clear water. Everything in it can see you, and has an opinion.
tale-to_the_lake-2 = That auger is hers. I borrowed it. I’ve been meaning to take it back.
tale-lake_key-1 = From up here you can see a light on the coast. She keeps it. I look most nights. For the weather.
tale-lake_key-2 = Well. The album goes there next, so I suppose we must. You’ll want a longer rod.
tale-to_the_estuary-1 = I’ve pitched the stall facing away from the lighthouse. It’s the wind.
tale-to_the_estuary-2 = The water comes and goes twice a day here. Some of us could learn from that.
tale-estuary_key-1 = Somebody left a pie on my counter. And a note: “Oar.”
tale-estuary_key-2 = Right. That does it. Take the boat, find that fish, and we’ll measure it.
tale-to_the_sea-1 = Forty years, and it hasn’t changed a bit. Wet.
tale-to_the_sea-2 = Learn the boat first. What we’re after doesn’t come to beginners.
tale-sea_kinds-1 = She’s been turning the lamp your way when you’re out late. Thinks I haven’t noticed.
tale-the_one-1 = That’s the one. Or its grandchild. Oh, Lord: here comes my sister from the lighthouse, with a tape.
tale-the_one-2 = We measured it twice. Not the boat, and not the oar. Both wrong, for forty years.
tale-the_one-4 = I’m going up to the lighthouse for tea. Keep the album. You’ve made a decent job of it. Thank you.
tale-last_page-1 = Every shadow coloured in. She’s been through it twice, and found nothing to correct. That’s new.
tale-last_page-2 = Nothing left to catch, then. So we can just go fishing. The pond, tomorrow, early?

## Lines that others answer, and the ending

scene-prologue = A new face
tale-prologue-hello = Hold on. Stand in the light, and let me have a look at you.

scene-the_one = The tape
tale-the_one-home = { $company ->
        [friend] Forty years I wait, and you two bring it home behind you like a dog.
       *[alone] Forty years I wait, and you bring it home behind you like a dog. Single-handed.
    }
tale-the_one-tape = Osip. You have got old. Take this end, and do not pull.
tale-the_one-length = { $length }. That cannot be right. Again.
tale-the_auger-wrong = Both wrong! Oh, I must sit down. Forty years, Osip. And where is my auger?
tale-the_auger-sorry = I was just bringing it back. I’m sorry, Aggie. It was a long way round.
tale-the_auger-lamp = There is the lamp. I always turned it a little toward your stall. For the shipping.
tale-look_back-1 = Before tea, the album. Show me what you have seen.
tale-credits-zoya = We saw the lamp! We ALL came!
tale-credits-marta = Tea for two? Nonsense. I’ve baked for nine.
tale-credits-bruno = Brought chairs.
tale-last_page-agatha = There was one comma. I have let it stand.
tale-dawn-1 = Nothing is biting.
tale-dawn-2 = No.
tale-dawn-3 = Did you see that? As long as the jetty.
tale-dawn-4 = At least, Osip. At least.
