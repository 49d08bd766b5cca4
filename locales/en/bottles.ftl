# Words in bottles, and the fish that they become. $word is a player's own text.
word-fish-name = “{ $word }” { $noun }
bottle-quoted = “{ $word }”
use-bottles = Put a word in a bottle
bottle-title = A word in a bottle
bottle-about = Any word is a fish. Write one, or a friend’s name, and throw it in. A word makes the same fish for everybody, so a friend can go after yours.
bottle-write = Write a word
bottle-word = The word
bottle-album = Words in the album
bottle-empty = The note is blank. Write a word or a name.
bottle-invisible = There is nothing on the note but invisible signs. Write a word or a name.
bottle-too-long = That will not go into a bottle. Letters at most: { $most }.

bottle-waits = A bottle with “{ $word }” in it will be waiting for you at the water.
bottle-offer = A bottle for you
    .about = Somebody has sent you this word. Throw it in, and it becomes the same fish that they have.
bottle-throw = Throw it in
bottle-decline = Leave it

bottle-answered = Something took it
bottle-known = This word is in your album already.
bottle-lives-here = It lives in this very water.
bottle-lives-at = It has swum home: { $water }.
bottle-lives-beyond = It has swum home: { $water }. You do not know the way there yet, and it will wait.
bottle-how = It comes only while it is pinned. The rest is yours to work out.
bottle-pin = Pin it
bottle-strike-out = Strike out
bottle-struck-out = “{ $word }” is struck out. Throw it in again to bring it back.
bottle-not-weighed = A word’s fish does not count in a match.

bottle-refusal-no-water = A bottle needs one of the valley’s waters.
bottle-refusal-in-a-match = Bottles can wait until the match is over.
bottle-refusal-full = The album has room for { $most } words. Strike out one that you have not caught.
bottle-refusal-caught = A word stays once you have had its fish.

album-words = Words
    .about = Each comes only while pinned
summary-home = Its home: { $water }.
summary-home-closed = Its home: { $water }, which is not open yet.
catch-word = From a bottle: { $word }
wrong-not-pinned = It comes only while pinned, and never to a match.
