bag-title = Bag
bag-menu = Menu
    .about = Settings, saving and leaving.
bag-more = More
    .about = The rest of the bag. You will need it later, but look if you like.
bag-new = new

news-rested = { $time }. { $date }
news-thawed = The ice is melting. Back to the bank!
news-frenzy = The fish are feeding: { $spot }
news-water-opened = A new water is on the map: { $water }
news-level = Angler’s level { $level }

refusal-busy = Bring your line in first.
refusal-fish-on = Land the fish first.
refusal-unknown = There is no such thing here.
refusal-already-there = You are here already.
refusal-water-closed = “{ $quest }”: catch { $missing ->
        [one] one more species
       *[other] { $missing } more species
    } to learn the way.
refusal-not-this-year = Choose an hour that is still to come.
refusal-sandbox-only = That works only in Sandbox mode.
