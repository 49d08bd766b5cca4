bag-title = Bag
bag-menu = Menu
bag-new = new
bag-news = New! { $about }
bag-tackle = Tackle
    .about = The rod in your hands, saved kits, and everything that you carry.
bag-workshop = Workshop
    .about = Make and mend tackle, and mix groundbait.

ring-bait = Bait
    .about = Other baits tempt other fish.
    .on-the-bank = What is on the hook, and how many you have left. You can change it here.
ring-hook = Hook
    .about = Small hooks for small mouths. The bigger the number, the smaller the hook.
    .on-the-bank = The hook. Here you can tie on a smaller or a larger one.
ring-depth = Depth
    .about = How deep the float holds the bait. Each fish feeds at a depth of its own.
    .on-the-bank = How deep the bait hangs. You can change it here.
ring-now = Now
ring-hook-number = No. { $number }
ring-empty = You have nothing else that goes here. The stall has more.
ring-next-hook = This rig has several hooks. This turns to the next one.
ring-whole-rod = Whole rod

hud-coins = Your coins. The stall pays for fish.
hud-net = How full your keepnet is. Sell the catch at the stall to make room.
barometer-falling = The air pressure is falling, so the fish feed well.
    .short = Pressure falling
barometer-steady = The air pressure is steady, and the fish feed as usual.
    .short = Pressure steady
barometer-rising = The air pressure is rising, so the fish feed less.
    .short = Pressure rising

news-rested = { $time }. { $date }
news-thawed = The ice is melting. Back to the bank!
news-frenzy = The fish are feeding: { $spot }
news-water-opened = A new water is on the map: { $water }
news-level = Angler’s level { $level }
news-level-point = Level { $level }! You have a point to spend on skills, in the journal.

refusal-busy = Bring your line in first.
refusal-fish-on = Land the fish first.
refusal-unknown = There is no such thing here.
refusal-already-there = You are here already.
refusal-not-this-year = Choose an hour that is still to come.
refusal-sandbox-only = That works only in Sandbox mode.
