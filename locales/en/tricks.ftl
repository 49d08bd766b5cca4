# The twelve tricks of a hooked fish. `.sign` is what it does and `.answer` what to do about it; `.pole` is the answer
# on a rod with no reel, where that differs. The coach calls `.tell` while the trick is played.
trick-snag_runner = Snag-runner
    .sign = It bolts for a sunken branch as soon as it can.
    .answer = Lock the drag at once, and pull the other way.
    .pole = Step back at once, and pull the other way.
    .tell = It bolts for a branch!
trick-possum = Shammer
    .sign = It floats belly-up, and then it bolts.
    .answer = Keep the drag open until it has bolted.
    .pole = Step forward, and stay so until it has bolted.
    .tell = It has gone belly-up…
trick-charger = Charger
    .sign = It runs straight at you, and the line goes slack.
    .answer = Wind in, and lift the rod or step back.
    .pole = Step back, to keep the line tight.
    .tell = It’s coming at you!
trick-sulker = Sulker
    .sign = It lies on the bottom in a cloud of mud.
    .answer = Pump it up: lift the rod and drop it, three times.
    .tell = It lies on the bottom.
trick-roller = Roller
    .sign = It rolls over and over, and winds itself in the line.
    .answer = Keep winding, so that it has no slack to roll in.
    .pole = Keep drawing it in, so that it has no slack.
    .tell = It rolls in the line!
trick-tail_walker = Tail-walker
    .sign = It dances on its tail, jump after jump.
    .answer = Bow to each jump: keep the rod down.
    .tell = It dances on its tail!
trick-current_rider = Current-rider
    .sign = It turns side-on, and lets the stream carry it.
    .answer = Follow it downstream: pull the way that it goes.
    .tell = It rides the current!
trick-soft_mouth = Soft mouth
    .sign = Its lip stretches, and the hook begins to tear out.
    .answer = Open the drag while the lip is stretched.
    .pole = Step forward while the lip is stretched.
    .tell = Its lip is tearing!
trick-circler = Circler
    .sign = It swims in rings, to twist the hook out.
    .answer = Walk it round: pull the way that it goes.
    .tell = It goes round and round!
trick-feinter = Feinter
    .sign = Its wake goes one way, and the fish goes the other.
    .answer = Pull against the line, whatever the wake does.
    .tell = A feint! Watch the line
trick-puffer = Puffer
    .sign = It swells up into a dead weight.
    .answer = Lock the drag and do not wind: steady pressure.
    .pole = Step back and hold: steady pressure.
    .tell = It swells up!
trick-weed_wrapper = Weed-wrapper
    .sign = It wraps itself and the line in weed.
    .answer = Open the drag, and the weed falls away.
    .pole = Step forward, and the weed falls away.
    .tell = It wraps itself in weed!

# Orders that only a trick calls for.
hint-outrun = Reel, rod up!
hint-pump = Lift, drop, lift again!
hint-pointer-pump = Point up, down, and up again!

shout-foiled = Foiled it!
shout-fooled = It fooled you!
hud-hook = Hook slipping!
loss-tricked = It threw the hook
loss-tricked-lesson = Watch what it does: every trick has its answer.
loss-trick = Its trick: { $name }. { $sign }

news-trick-new = A new trick: { $name }. { $about }
news-trick-known = A trick that you know is now on its card: { $name }

# A legend, from the first sight of it to the bank.
legend-sighted = Did you see that back? A legend lives here.
legend-follows = It only follows this cast. It may take the next.
legend-phase-1 = A legend is on!
legend-phase-2 = It finds a second wind!
legend-phase-3 = Its last stand!
legend-landed = The legend is landed!

# Tricks on a species' card and in the field guide.
card-trick = Its trick: { $name }. { $sign } { $answer }
card-trick-briefly = { $name }. { $answer }
card-mark = { $mark }: the mark of a trick not yet seen.
card-mark-known = { $mark }: you know that mark. { $name }?
rule-habit_marks = Marks: before the hook
    .about = A fish with a trick bears its mark, even as a shadow. These twelve show before it is hooked. See a trick once, and it is named here.
rule-fight_marks = Marks: in the fight
    .about = These twelve show once the fish is on. A legend bears three of them, one for each phase of its fight.

# The mark that each of the 24 tricks leaves on the body.
trick-mark-thief = Mask and crest
trick-mark-lifter = Trunk
trick-mark-skittish = Hare’s ears
trick-mark-follower = Curled feeler
trick-mark-drop_taker = Throat pouch
trick-mark-lamp_seeker = Glowing lashes
trick-mark-shoaler = Banner
trick-mark-bully = Knobbly brow
trick-mark-pirate = Tusks
trick-mark-rooter = Long whiskers
trick-mark-riser = Upturned mouth
trick-mark-bird_feeder = Wing
trick-mark-snag_runner = Claws
trick-mark-possum = Leaf on the chin
trick-mark-charger = Horn
trick-mark-sulker = Little legs
trick-mark-roller = Tendril
trick-mark-tail_walker = Sword tail
trick-mark-current_rider = Keel
trick-mark-soft_mouth = Thick lips
trick-mark-circler = Paddle fin
trick-mark-feinter = False eye
trick-mark-puffer = Prickles
trick-mark-weed_wrapper = Fronds
