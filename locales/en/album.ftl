bag-album = Album
    .about = Every fish you have caught, and the shapes of the rest.

album-traps = Crab pots
album-total = Found { $found } of { $total }
album-unknown = Not caught yet
album-unknown-kind = Unknown { $fish }
album-open-card = Card
album-details = Details
album-description = Description
album-pin = Pin
album-unpin = Unpin
album-plan = How to catch it
album-save = Save picture
album-filter-all = Show: all
album-filter-missing = Show: missing
album-filter-biting = Show: biting now
album-none-missing = Nothing is missing from this page.
album-none-biting = No fish whose hours you know is feeding now.

album-reward = Reward
album-reward-claim = Claim
album-reward-taken = Claimed
album-reward-about = For a full page: { $gift } and { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
album-page-full = The page is full! A reward waits in the album.
album-reward-got = Your reward: { $gift } and { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
refusal-page-not-full = Still missing from this page: { $missing }
refusal-reward-taken = You have had this reward already.

album-best = Best
album-caught = Caught
album-trophy-from = Trophy size
album-first = First catch
album-first-when = { $date }, { $time }, year { $year }
album-weight-and-length = { $weight } · { $length }
album-by-hour = Bites by the hour
album-by-season = By season
album-by-weather = By weather
album-not-learned = Not learned yet
album-clues = Clues
album-count = { $found } of { $total }
album-clues-about = A fish that looks at your bait and turns away leaves a clue. Its shape is one too.
album-trail = Tracking
album-suits = Tackle fits the clues
album-fresh = Fresh water
album-salt = Salt water
album-creature-unknown = Not trapped yet
album-creature-hint = Set a crab pot in the water, and come back later.
album-grows-to = Grows to
album-contents = Contents
album-page-previous = Previous page
album-page-next = Next page
album-next-star = next star: { $weight }
album-stars = Each kind has three stars. Land a heavier one to earn the next.

# An uncaught fish. $want is in the nominative.
summary-haunt = Look for it at { $want }.
summary-bait = Its favourite is { $want }.
summary-hours = Its best time is { $want }.
summary-layer = It feeds { $want }.
summary-hook = It takes { $want }.
summary-nothing = Nothing is known of it yet but its shape.
summary-little = You know a little of it, but not its place or its bait.
summary-try-anything = Try other baits, depths and places. A fish that looks and turns away leaves a clue.
summary-try-places = Carry that bait along the bank, and try it near and far.
summary-try-baits = Go there and try one bait after another. Each refusal is a clue.
summary-try-it = That is enough to go on. Pin it, and be there with that bait.
summary-try-legend = A legend never bites by chance. Ask at the stall for its tale.

creature-about-pond_snail = Grazes the glass of the pond, and comes up now and then for a breath of air.
creature-about-swan_mussel = Strains a few buckets of water a day, and has no other plans.
creature-about-diving_beetle = Rows with its hind legs, and keeps a bubble of air under its wing cases.
creature-about-crayfish = Walks forward and flees backward. A sign of clean water.
creature-about-newt = A dragon the length of a finger. He grows his crest for the spring.
creature-about-shrimp = Mostly whiskers. Everything in the sea would like to meet it.
creature-about-hermit_crab = Lives in a borrowed shell, and is always viewing a larger one.
creature-about-shore_crab = First into the pot, and ready to fight about it.
creature-about-starfish = Walks on hundreds of tiny feet, and can grow back a lost arm.
creature-about-lobster = One claw crushes and the other cuts. It is only red on a plate.

catch-keep = Keep
    .about = Keep it to sell at the stall.
catch-release = Release
    .about = Released, it still counts in the album.
catch-wanted-by = { $name } asked for this
catch-wanted-for-the-order = Fits today’s order
catch-stamp-new = NEW SPECIES
catch-stamp-record = RECORD
catch-stamp-rematch = AT LAST!
catch-stamp-foul = FOUL-HOOKED
catch-grade-prime = Prime
    .about = A good size for its kind. The stall pays more for it.
catch-grade-trophy = Trophy
    .about = One of the biggest of its kind. The stall pays most for these.
catch-page = { $water }: { $found } of { $total }
catch-best = Your best: { $weight }
catch-old-best = Old best: { $weight }
catch-foul = Hooked in the body, so it never counts.
mark-foul = Foul-hooked
catch-rematch = It is { $nickname }, at last!
catch-experience = +{ $points } XP

poster-title = The { $count } fish of “{ $seed }”
catch-extra = Also on the rig: { $name }, { $weight }
album-previous = Previous fish
album-next = Next fish
