device-keyboard = Keys
device-mouse = Mouse
device-pad = Pad

key-space = Space
key-enter = Enter
key-alt-enter = Alt+Enter
key-escape = Esc
key-tab = Tab
key-shift = Shift
key-control = Ctrl
key-page-up = PgUp
key-page-down = PgDn
key-backspace = Bksp
key-delete = Del
key-insert = Ins

pad-south = A
pad-east = B
pad-west = X
pad-north = Y
pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-select = Select
pad-start = Start
pad-left-stick = LS
pad-right-stick = RS

pad-playstation-left-bumper = L1
pad-playstation-right-bumper = R1
pad-playstation-left-trigger = L2
pad-playstation-right-trigger = R2
pad-playstation-select = Share
pad-playstation-start = Options
pad-playstation-left-stick = L3
pad-playstation-right-stick = R3

pad-nintendo-south = B
pad-nintendo-east = A
pad-nintendo-west = Y
pad-nintendo-north = X
pad-nintendo-left-bumper = L
pad-nintendo-right-bumper = R
pad-nintendo-left-trigger = ZL
pad-nintendo-right-trigger = ZR
pad-nintendo-select = −
pad-nintendo-start = +
pad-nintendo-left-stick = LS
pad-nintendo-right-stick = RS

control-left = Left: walk, aim, steer
control-right = Right
control-up = Up: lift the rod, leave the bank
control-down = Down: lower the rod
control-reel-a = Cast, strike, reel
control-reel-b = Reel fast; give line (open the drag)
control-lock = Lock the drag (the reel’s brake)
control-step-back = Step back in a fight
control-step-forward = Step forward in a fight
control-alt = Bait and hook; second action in menus
control-bag = Bag
control-album = Album
control-extra = Groundbait; third action in menus
control-map = Map
control-journal = Journal
controls-reset = Reset the buttons
controls-press-key = Press the new key for
    “{ $action }”
controls-press-button = Press the new pad button for
    “{ $action }”
controls-fixed = The game needs that one. Choose another.
