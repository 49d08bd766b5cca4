pause-invite = Fish together
pause-dismiss = The second player leaves
company-first = Keys, mouse or another pad
company-guest = On a pad, press
company-about = You share the bank and the album. Each of you has your own rods, keepnet and coins, and a guest’s are kept for the next visit. On the bank, Start on a spare pad joins at once.
company-joined = A second player has joined
company-left = The second player has gone home. Their gear is kept.
company-too-far = Wait for your friend
company-fish-on = Your friend has a fish on!
company-line-out = Your friend must reel in first.

hint-come_to_net = Go over and net your friend’s fish
hint-hold_the_net = Hold the net until it is close and quiet
hint-net = Net it!
shout-netted = In the net!
obstacle-nothing_to_net = There is no fish within reach of the net
