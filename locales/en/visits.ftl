# Neighbours who call on the player in a quiet spell.

scene-visit_buns = The buns
tale-visit_buns-1 = There you are, love! I’m taking Bruno for a walk. He’s sat by that river so long, there’s moss on his north side.
tale-visit_buns-2 = Was comfortable.
tale-visit_buns-3 = Twenty years I’ve floated a bun down to him every morning, on a bit of bark. And not one word!
tale-visit_buns-4 = That was you? Been thanking the river.

scene-visit_witness = A witness
tale-visit_witness-1 = Don’t mind us, I’m taking a statement. Mr Bruno, describe the Monster. In your own words.
tale-visit_witness-2 = Haven’t seen it.
tale-visit_witness-3 = A whole life on the water, and he has NEVER seen it. Do you realise what this means? It’s shy!
tale-visit_witness-4 = Keeps to itself. Doesn’t chat. Like it already.

scene-visit_graph = The graph
tale-visit_graph-1 = I write it down every time Mr Osip tells about the one that got away. It grows four centimetres a week.
tale-visit_graph-2 = Fish do grow. It’s well known.
tale-visit_graph-3 = But according to my graph, in nine years it won’t fit in the pond!
tale-visit_graph-4 = Then it will have to come out, won’t it? I have only to wait. Science is a great comfort.

scene-visit_sheets = Nine sheets
tale-visit_sheets-1 = You’re my witness, love. Felix, I have nine sheets to hang out. Will it rain tomorrow? Yes or no.
tale-visit_sheets-2 = Oh dear. Those are both rather extreme.
tale-visit_sheets-3 = Well, my knee says to leave them in the tub. It has only been wrong once, and then it was the other knee.
tale-visit_sheets-4 = Only once? Might I… might I ask it about Thursday?

scene-visit_progress = Progress
tale-visit_progress-1 = I’ve been asked to check Zoya’s figures. They’re all so definite. Isn’t she afraid of being wrong?
tale-visit_progress-2 = I was wrong eleven times before breakfast. So there are eleven things that I know aren’t true. It’s called progress.
tale-visit_progress-3 = I see. Then… it is Tuesday. No, it isn’t! Oh, that was rather bracing.
tale-visit_progress-4 = Very good. Do ten a day, and come back when you can be wrong about something big.

scene-visit_audition = The audition
tale-visit_audition-1 = Darling, look what I found by the river! I am putting on a play, and he is to be the Silent Stranger.
tale-visit_audition-2 = You need only wear a cloak, and a little rouge, and dance. Well? Will you do it? Speak!
tale-visit_audition-3 = No.
tale-visit_audition-4 = That is his line! His only line! And he hasn’t even seen the script! I have gooseflesh.

scene-visit_likeness = A likeness
tale-visit_likeness-1 = Miss Agatha is going to draw the Monster from my description. Like the police do.
tale-visit_likeness-2 = So far I have “big”, “wet” and “very good at hiding”. I draw only what is there, child. Here.
tale-visit_likeness-3 = It’s just reeds. And a ripple. And nobody there at all… That’s EXACTLY what it looks like!
tale-visit_likeness-4 = I have always had a gift for a likeness.

scene-visit_customs = Contraband
tale-visit_customs-1 = Angler, you are a witness. I have followed this woman from the harbour. She is carrying a pie. It has not been declared.
tale-visit_customs-2 = It’s for you, you great bollard. I’ve been trying to give it to you for three miles.
tale-visit_customs-3 = Pie, one, seized. Pie, one half. Pie, none. The case is dropped for lack of evidence.
tale-visit_customs-4 = Same time next week, love? I’ll be smuggling a crumble.

scene-visit_calm = A certified calm
tale-visit_calm-1 = I am required to inspect the outer buoy on the first day that is certified calm. This officer does the certifying.
tale-visit_calm-2 = And I’ve never quite felt able to sign. Nine years! I’m so sorry to have kept you ashore.
tale-visit_calm-3 = You are the finest forecaster that this harbour has ever had. I have put you in for a medal.
tale-visit_calm-4 = Really? Oh, I feel I could sign anything! Where’s the form?
tale-visit_calm-5 = Lost. At sea. Tragically.

scene-visit_duet = A master class
tale-visit_duet-1 = I have been watching this man describe a fish, darling, and I can bear it no longer. Such talent, and no training!
tale-visit_duet-2 = I only say what happened. I put my arms out as far as they go. It isn’t my fault that they stop.
tale-visit_duet-3 = Never show the whole monster. Hold your hands a little apart. Wait. Then whisper: “That was its eye.”
tale-visit_duet-4 = Its eye… Sixty years I’ve been doing it the hard way! And do you know, it was about that.
