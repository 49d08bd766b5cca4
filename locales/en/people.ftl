# The people of the valley. Nothing here may depend on whether the player is a man or a woman.

# Osip: see story.ftl.
person-osip = Osip
    .trade = the fisherman
    .talk = Talk to Osip
remark-osip-night = I was not asleep. I was counting fish.
remark-osip-rain = Rain. Good for the fish, the ducks and the sale of hats.
remark-osip-lost = The one that got away was { $weight }, they say. Give it a week, and it will be twice that.
remark-osip-catch = { $fish }, { $weight }. I had one like it once. Bigger, naturally.
remark-osip-hello = Talking is free. It is the only thing here that is.
remark-osip-pond = You dug a pond. With six waters to hand. I respect that sort of greed.
remark-osip-made = Making your own tackle, I hear. I shall try not to take it personally.
remark-osip-self = All I want is that album in colour again. There is someone I would like to show it to.
remark-osip-thanks = Tea at the lighthouse is at four. I am corrected until six. It is very pleasant.

# Agatha is dry and exact, and speaks formally.
person-agatha = Agatha
    .trade = lighthouse keeper
    .talk = Talk to Agatha
remark-agatha-night = I keep a lighthouse. This is my night. Be brief.
remark-agatha-rain = Rain makes the ink run. Otherwise I have nothing against it.
remark-agatha-lost = You lost one of { $weight }. Write that down now, before it grows.
remark-agatha-catch = { $fish }, { $length }. Measured, I hope, and not remembered.
remark-agatha-hello = Good day. You are standing in my light. People so rarely get to say that and mean it.
remark-agatha-pond = A pond in our old yard. Father always meant to. He got as far as the spade.
remark-agatha-made = You make your own tackle. Neat knots. You did not learn those from him.
remark-agatha-self = One hundred and twelve steps, twice a night. I have never found one more or less.
remark-agatha-thanks = He talks all through tea. I had forgotten how restful it is, not listening.

# Marta never stops, and feeds everyone.
person-marta = Marta
    .trade = the miller
    .talk = Talk to Marta
remark-marta-night = The dough! Is it the dough? Oh, it’s you, love. I only shut one eye.
remark-marta-rain = Get under here, love, quick! One more drop on that flour and it’s glue.
remark-marta-lost = I saw, love. { $weight }, gone! Have a crust. It doesn’t help, but you can’t howl with your mouth full.
remark-marta-catch = { $fish }! And { $weight }! Butter, dill, hot oven, and don’t let Osip near it.
remark-marta-hello = Can’t stop, love, I’ve forty loaves in and a sack with a hole in it. Have you eaten?
remark-marta-pond = Your own pond! Stale bread, love, that’s what they want, and I’ve never had any.
remark-marta-made = Made it yourself? Home-made’s always best. Lumpier, but best.
remark-marta-self = Mother ran this mill and had time to go fishing. I can’t think where she found it.
remark-marta-thanks = I sat down for ten whole minutes yesterday. Nothing burned! Well, nothing much.

# Bruno uses as few words as will do.
person-bruno = Bruno
    .trade = the ferryman
    .talk = Talk to Bruno
remark-bruno-night = Mm. Crossing? No. Dreamt it.
remark-bruno-rain = Rain. More river.
remark-bruno-lost = Saw that. { $weight }. River gives, river takes. Mostly takes.
remark-bruno-catch = { $fish }. { $weight }. Hm. Good.
remark-bruno-hello = Hello. Still flowing.
remark-bruno-pond = Heard you dug a pond. Need a ferry? No. Thought not.
remark-bruno-made = Own work? Holds? Then it’s good.
remark-bruno-self = Nothing against the bridge. Never says good morning, that’s all.
remark-bruno-thanks = Rang the bell this morning. Man on the bridge waved. It’s a start.

# Zoya is ten, and a scientist.
person-zoya = Zoya
    .trade = naturalist, aged ten
    .talk = Talk to Zoya
remark-zoya-night = I am not asleep! I am observing the inside of my eyelids.
remark-zoya-rain = Fact: frogs love rain. Other fact: notebooks don’t.
remark-zoya-lost = Escaped specimen, { $weight }. I wrote down what you said, too. I had to guess the spelling.
remark-zoya-catch = { $fish }, { $length }! Did you count the teeth? You ALWAYS count the teeth.
remark-zoya-hello = Good day, colleague. Don’t step there. That’s Gerald.
remark-zoya-pond = You have your own POND? I’m only allowed a bucket.
remark-zoya-made = You built your own apparatus! Mine is mostly Gran’s curtain.
remark-zoya-self = Gran knows where I am. Roughly. To within one marsh.
remark-zoya-thanks = The bittern is called Professor. We are writing a paper. He mostly stands still.

# Felix hedges everything, as a forecast does.
person-felix = Felix
    .trade = weather watcher
    .talk = Talk to Felix
remark-felix-night = Oh! Dark, with a chance of morning. Was I snoring? In places?
remark-felix-rain = I don’t want to alarm you, but there may be some rain about.
remark-felix-lost = That was { $weight }, give or take. I’m so sorry. I did think it might, or might not.
remark-felix-catch = { $fish }, unless I’m mistaken. About { $weight }? That seems, on the whole, splendid.
remark-felix-hello = Good day. Or at any rate fair, becoming moderate.
remark-felix-pond = A pond of your own. So you always know how deep it is? How restful.
remark-felix-made = You made that, and you simply trust it? Remarkable.
remark-felix-self = I once promised sun for a wedding. They found the cake in the next valley.
remark-felix-thanks = It will get dark tonight. Definitely! I can’t seem to stop.

# Nina was on the stage, and has not left it.
person-nina = Nina
    .trade = beachcomber
    .talk = Talk to Nina
remark-nina-night = Who wakes me? Is it my cue? Ah. No. Only the moon, upstaging everyone.
remark-nina-rain = The heavens weep, darling! And on my good hat.
remark-nina-lost = Gone! { $weight } of pure heartbreak! Now turn to the sea and let one tear fall. Lovely.
remark-nina-catch = { $fish }! { $weight }! What an entrance! I have known tenors with less presence.
remark-nina-hello = Darling! Today the sea has brought me a spoon, half a chair, and you.
remark-nina-pond = A private pond! An intimate stage, a captive audience. I am green.
remark-nina-made = You make your own props! In my day we had a man for that. He drank.
remark-nina-self = Thirty years I died every evening, and twice on Sundays. The sea air is for my health.
remark-nina-thanks = I have written again, darling. Eleven pages. I may even use a stamp.

# Gustav speaks as his logbook does.
person-gustav = Gustav
    .trade = harbour master
    .talk = Talk to Gustav
remark-gustav-night = Harbour office closed! State your tonnage! Ah. It is you. Carry on.
remark-gustav-rain = Water arriving from above, without papers. Noted.
remark-gustav-lost = One fish, { $weight }, departed without clearance. Noted, with regret.
remark-gustav-catch = Arrived: { $fish }, one. Cargo weight { $weight }. Noted. Well done is also noted.
remark-gustav-hello = Angler, one. Purpose of visit, conversation. Proceed.
remark-gustav-pond = I hear you own a pond. Has it a harbour master? It is a serious omission.
remark-gustav-made = Tackle of private manufacture. There is no form for that. I shall draw one up.
remark-gustav-self = Thirty-one years in post. Ships lost: none. Pencils lost: one. The inquiry continues.
remark-gustav-thanks = Yesterday I stood in the boat for four minutes. Untied.

## Talking, and scenes

talk-more = Chat
talk-remember = Remember…
talk-bye = Goodbye
scene-next = Next
scene-skip = Skip
news-person = { $name } has something to tell you.
news-garment = A gift: { $garment }. Try it on at the mirror in your hut.
look-back-first = Where it began
look-back-best = Your best: { $weight } · Landed: { $count }
look-back-met = { $spot } · { $date }
look-back-note-first = Nobody forgets the first. Mine was smaller.
look-back-note-mill_pond = We learned to swim just there.
look-back-note-slow_river = Father rowed us a whole day to see one.
look-back-note-reed_marsh = Osip lost a boot to this one’s mother.
look-back-note-high_lake = I never got the colour. Now I see why.
look-back-note-estuary = Under my own window, all these years.
look-back-note-open_sea = Neither the boat nor the oar. Thank you.
credits-cast = The people of the valley
credits-you = And with the rod
credits-days = Days in the valley
credits-thanks = Thank you for fishing
credits-after = That was Tightline. The valley stays open, and they are still biting.
cat-name = The cat
cat-stroke = Stroke
mirror-name = The mirror
mirror-use = Change
mirror-title = How do you look?
mirror-done = That’s me
mirror-more = The mirror at home changes this. People you help give you more to wear: { $left } to go.
slot-skin = Skin
slot-hair = Hair
slot-hair_colour = Hair colour
slot-hat = Hat
slot-clothes = Clothes

wear-skin_fair = Fair
wear-skin_tan = Tanned
wear-skin_brown = Brown
wear-skin_dark = Dark
wear-hair_short = Short
wear-hair_long = Long
wear-hair_plaits = Plaits
wear-hair_beard = With a beard
wear-chestnut = Chestnut
wear-black = Black
wear-blond = Blond
wear-ginger = Ginger
wear-grey = Grey
wear-hat_straw = Straw hat
wear-hat_felt = Green hat
wear-hat_none = No hat
wear-hat_kerchief = Marta’s kerchief
wear-hat_ferry = Ferryman’s cap
wear-hat_frog = Frog hat
wear-hat_earflaps = Hat with earflaps
wear-hat_feather = Feathered hat
wear-hat_captain = Captain’s cap
wear-hat_beret = Agatha’s beret
wear-waistcoat_blue = Blue waistcoat
wear-waistcoat_rose = Pink waistcoat
wear-waistcoat_green = Green waistcoat
wear-waistcoat_plum = Purple waistcoat
wear-apron = Miller’s apron
wear-oilskin = Yellow oilskin
wear-pea_coat = Harbour coat
wear-jersey = Osip’s jersey
